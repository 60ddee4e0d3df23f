caveat_tests(caveat_tests TestFiles.cpp)
