caveat_sources(caveat_core SourceFile.cpp MuPdf.cpp)
caveat_sources(caveat_core Document.cpp)
caveat_sources(caveat_core Pages.cpp PageText.cpp PageTextFurniture.cpp PageTextQuote.cpp TextSearch.cpp
    TextSearchQuote.cpp)
