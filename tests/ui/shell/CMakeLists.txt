caveat_tests(caveat_tests TestMainWindow.cpp)
