caveat_sources(caveat_bench BenchScreen.cpp)
caveat_sources(caveat_bench BenchPredictions.cpp)
caveat_sources(caveat_bench BenchReader.cpp)
caveat_sources(caveat_bench BenchDocuments.cpp)
