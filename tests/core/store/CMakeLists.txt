caveat_tests(caveat_tests TestProjectFile.cpp)
caveat_tests(caveat_tests TestSharing.cpp TestMerging.cpp TestMergeFaults.cpp TestMergeProperties.cpp)
