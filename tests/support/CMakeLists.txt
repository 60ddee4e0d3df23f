caveat_sources(caveat_test_support Testing.cpp Driver.cpp)
