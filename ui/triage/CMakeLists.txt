caveat_sources(caveat_ui TriageScreen.cpp TriageModel.cpp)
