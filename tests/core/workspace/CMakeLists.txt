caveat_tests(caveat_tests TestWorkspace.cpp)
