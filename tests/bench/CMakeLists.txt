caveat_sources(caveat_bench BenchScreen.cpp)
