caveat_sources(caveat_ui RevisionScreen.cpp Assessment.cpp ChangeCards.cpp RoundChooser.cpp)
