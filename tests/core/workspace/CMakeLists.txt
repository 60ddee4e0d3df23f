caveat_tests(caveat_tests TestWorkspace.cpp)
caveat_tests(caveat_tests TestReferenceImport.cpp TestLibraryIndex.cpp)
