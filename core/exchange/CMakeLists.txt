caveat_sources(caveat_core CsvWriter.cpp ScreeningOutput.cpp)
caveat_sources(caveat_core TableReader.cpp TableLayout.cpp CsvParser.cpp CellValues.cpp TextDecoding.cpp
    PredictionFile.cpp PredictionColumns.cpp)
add_subdirectory(references)
caveat_sources(caveat_core RatingsFile.cpp AgreementCsv.cpp)
caveat_sources(caveat_core AnswerFiles.cpp DataTable.cpp Workbook.cpp AnswerTables.cpp Robvis.cpp)
