caveat_tests(caveat_tests
    TestPatterns.cpp
    TestCueBook.cpp
    TestEvidence.cpp
)
