caveat_tests(caveat_tests TestSourceFile.cpp TestSentences.cpp TestPdfLayout.cpp TestPdfCitation.cpp TestJats.cpp
    TestWord.cpp)
caveat_tests(caveat_tests TestPages.cpp)
caveat_tests(caveat_tests TestTracing.cpp)
