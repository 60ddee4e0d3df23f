caveat_sources(caveat_core TableSearch.cpp)
caveat_sources(caveat_core AnyPrevalence.cpp)
caveat_sources(caveat_core
    Fit.cpp
    FitInput.cpp
    FitText.cpp
    Averages.cpp
)
