add_subdirectory(predictions)
caveat_tests(caveat_tests TestTwoByTwo.cpp TestFit.cpp TestSampleSize.cpp TestSplit.cpp)
caveat_tests(caveat_tests TestAgreement.cpp)
