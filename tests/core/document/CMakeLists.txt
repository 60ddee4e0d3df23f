caveat_tests(caveat_tests TestSourceFile.cpp)
