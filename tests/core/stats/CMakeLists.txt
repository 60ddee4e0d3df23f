caveat_tests(caveat_tests TestTwoByTwo.cpp)
add_subdirectory(predictions)
