caveat_tests(caveat_tests TestComments.cpp TestRevisionScreen.cpp TestTriageScreen.cpp)
