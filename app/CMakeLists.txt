add_executable(caveat)
caveat_configure(caveat)
target_link_libraries(caveat PRIVATE caveat_ui)
target_compile_definitions(caveat PRIVATE CAVEAT_VERSION="${PROJECT_VERSION}")
set_target_properties(caveat PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

caveat_sources(caveat
    main.cpp
    Console.cpp
    WindowCommand.cpp
    ProjectArguments.cpp
    ChecklistsCommand.cpp
    ImportCommand.cpp
    ListCommand.cpp
    AnswerCommand.cpp
    SummaryCommand.cpp
)
caveat_sources(caveat
    NumbersCommand.cpp
    NumbersFitCommand.cpp
    NumbersSizeCommand.cpp
    NumbersTableCommand.cpp
)
caveat_sources(caveat
    ScreenCommand.cpp
    ProgressBar.cpp
)
caveat_sources(caveat ReportCommand.cpp)
caveat_sources(caveat NumbersPredictionsCommand.cpp NumbersAgreementCommand.cpp TableArguments.cpp)
caveat_sources(caveat ShareCommand.cpp MergeCommand.cpp)
caveat_sources(caveat ExportCommand.cpp)
