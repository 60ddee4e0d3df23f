caveat_tests(caveat_tests TestJournalClub.cpp)
