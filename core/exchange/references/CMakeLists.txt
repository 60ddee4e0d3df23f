caveat_sources(caveat_core FieldText.cpp Draft.cpp TaggedReader.cpp CslReader.cpp ReferenceReader.cpp)
caveat_sources(caveat_core Latex.cpp BibtexReader.cpp ReferenceTable.cpp RisWriter.cpp)
