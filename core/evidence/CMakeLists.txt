caveat_sources(caveat_core
    Lexicon.cpp
    Patterns.cpp
    Matcher.cpp
    Stance.cpp
    Candidates.cpp
    Evidence.cpp
)
caveat_sources(caveat_core
    Topics.cpp
    TopicFile.cpp
    CueBook.cpp
    Screening.cpp
)
caveat_sources(caveat_core ReportedScores.cpp ReportedScoresTokens.cpp)
