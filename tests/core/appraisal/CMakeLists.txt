caveat_tests(caveat_tests TestSheet.cpp TestSummary.cpp)
caveat_tests(caveat_tests TestComparison.cpp)
caveat_tests(caveat_tests TestAcrossPapers.cpp)
