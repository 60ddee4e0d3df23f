caveat_tests(caveat_tests TestSourceFile.cpp)
caveat_tests(caveat_tests TestPages.cpp)
