caveat_sources(caveat_ui TermCard.cpp GlossaryWindow.cpp)
