add_subdirectory(predictions)
caveat_tests(caveat_tests TestTwoByTwo.cpp TestFit.cpp TestSampleSize.cpp TestSplit.cpp)
