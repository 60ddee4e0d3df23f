caveat_tests(caveat_tests TestSheet.cpp TestSummary.cpp)
