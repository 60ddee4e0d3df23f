caveat_sources(caveat_core Interval.cpp)
caveat_sources(caveat_core
    TwoByTwo.cpp
    TwoByTwoText.cpp
    MeasureNames.cpp
    NumberText.cpp
    Fields.cpp
)

add_subdirectory(fit)
add_subdirectory(size)
add_subdirectory(split)
add_subdirectory(predictions)
caveat_sources(caveat_core Agreement.cpp AgreementText.cpp)
