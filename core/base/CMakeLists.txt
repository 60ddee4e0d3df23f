caveat_sources(caveat_core Background.cpp Files.cpp Operation.cpp Translations.cpp)
