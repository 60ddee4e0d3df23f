caveat_sources(caveat_core Allocator.cpp Background.cpp Files.cpp Operation.cpp Translations.cpp)
