caveat_sources(caveat_core SourceFile.cpp MuPdf.cpp)
caveat_sources(caveat_core Document.cpp)
