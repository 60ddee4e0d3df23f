caveat_sources(caveat_core Files.cpp Translations.cpp)
