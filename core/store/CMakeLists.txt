caveat_sources(caveat_core Database.cpp Schema.cpp ProjectFile.cpp)
caveat_sources(caveat_core RecordCodec.cpp)
