caveat_sources(caveat_bench BenchScreen.cpp)
caveat_sources(caveat_bench BenchPredictions.cpp)
caveat_sources(caveat_bench BenchReader.cpp)
caveat_sources(caveat_bench BenchDocuments.cpp)
caveat_sources(caveat_bench BenchReport.cpp)
caveat_sources(caveat_bench BenchWindow.cpp)

# What launching Caveat is compared with.
add_executable(bare_window)
caveat_configure(bare_window)
caveat_sources(bare_window BareWindow.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)
add_dependencies(caveat_bench bare_window)
caveat_sources(caveat_bench BenchLibrary.cpp)
