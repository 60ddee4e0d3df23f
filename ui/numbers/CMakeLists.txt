caveat_sources(caveat_ui ToolPage.cpp)
add_subdirectory(predictions)
caveat_sources(caveat_ui
    ToolPage.cpp
    CheckPane.cpp
    NumbersScreen.cpp
)
caveat_sources(caveat_ui
    FormPage.cpp
    FitPage.cpp
    TablePage.cpp
    IconArray.cpp
    SizePage.cpp
    SizeBars.cpp
    SplitPage.cpp
    SplitDiagram.cpp
)
