caveat_sources(caveat_core RiskIntegrals.cpp)
caveat_sources(caveat_core
    SampleSize.cpp
    SizeInput.cpp
    SizeText.cpp
)
