add_subdirectory(predictions)
caveat_tests(caveat_tests TestNumbersPages.cpp TestSavedChecks.cpp)
