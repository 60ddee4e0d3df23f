caveat_tests(caveat_tests TestCsvWriter.cpp)
