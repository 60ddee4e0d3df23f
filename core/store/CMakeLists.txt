caveat_sources(caveat_core Database.cpp FileCopy.cpp Schema.cpp PaperReading.cpp Rows.cpp ProjectFile.cpp)
caveat_sources(caveat_core RecordCodec.cpp)
caveat_sources(caveat_core Heads.cpp PaperMatching.cpp Sharing.cpp ReturnedFile.cpp Merging.cpp Teamwork.cpp)
caveat_sources(caveat_core Backups.cpp RecordCopy.cpp)
