caveat_tests(caveat_tests TestCsvWriter.cpp)
caveat_tests(caveat_tests TestTableReader.cpp TestPredictionFile.cpp)
caveat_tests(caveat_tests TestReferenceReaders.cpp)
