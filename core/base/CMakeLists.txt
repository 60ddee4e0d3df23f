caveat_sources(caveat_core Files.cpp Operation.cpp Translations.cpp)
