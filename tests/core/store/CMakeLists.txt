caveat_tests(caveat_tests TestProjectFile.cpp)
