caveat_sources(caveat_core Pages.cpp PageText.cpp PageTextSheets.cpp PageTextQuote.cpp TextSearch.cpp
    TextSearchQuote.cpp)
caveat_sources(caveat_core SourceFile.cpp MuPdf.cpp Document.cpp)
caveat_sources(caveat_core
    text/Wording.cpp text/Pattern.cpp text/Headings.cpp text/Sections.cpp text/Sentences.cpp text/Imprint.cpp
    text/PersonNames.cpp)
caveat_sources(caveat_core pdf/Ligatures.cpp pdf/Glyphs.cpp pdf/Lines.cpp pdf/Furniture.cpp
    pdf/Rows.cpp pdf/BodyType.cpp pdf/Hyphenation.cpp pdf/PdfReader.cpp)
caveat_sources(caveat_core pdf/ReadingOrder.cpp pdf/Blocks.cpp pdf/Roles.cpp pdf/Flow.cpp pdf/TitlePage.cpp)
caveat_sources(caveat_core markup/Xml.cpp markup/Article.cpp markup/Xhtml.cpp markup/Jats.cpp)
caveat_sources(caveat_core markup/Package.cpp markup/WordStyles.cpp markup/Manuscript.cpp markup/Word.cpp)
caveat_sources(caveat_core PdfAnnotations.cpp revision/Terms.cpp revision/Version.cpp revision/Tracing.cpp)
