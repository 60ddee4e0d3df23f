caveat_sources(caveat_core CsvWriter.cpp)
