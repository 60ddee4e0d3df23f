caveat_sources(caveat_test_support Testing.cpp Driver.cpp)
caveat_sources(caveat_test_support AppFixture.cpp)
caveat_sources(caveat_test_support Papers.cpp WordFiles.cpp)
caveat_sources(caveat_test_support Library.cpp)
