caveat_tests(caveat_tests TestPaperCache.cpp TestWorkspace.cpp)
caveat_tests(caveat_tests TestReferenceImport.cpp TestLibraryIndex.cpp)
