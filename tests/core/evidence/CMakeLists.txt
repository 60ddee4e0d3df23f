caveat_tests(caveat_tests
    TestPatterns.cpp
    TestCueBook.cpp
    TestEvidence.cpp
)
caveat_tests(caveat_tests TestReportedScores.cpp)
