caveat_tests(caveat_tests TestTwoByTwo.cpp)
