add_library(caveat_test_support STATIC)
caveat_configure(caveat_test_support)
target_link_libraries(caveat_test_support PUBLIC caveat_ui Qt6::Test PkgConfig::ZIP MuPDF::MuPDF)
target_compile_definitions(caveat_test_support PRIVATE
    CAVEAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CAVEAT_PROGRAM="$<TARGET_FILE:caveat>")
add_subdirectory(support)

add_executable(caveat_tests)
add_executable(caveat_bench)
foreach(target caveat_tests caveat_bench)
    caveat_configure(${target})
    caveat_sources(${target} main.cpp)
    target_link_libraries(${target} PRIVATE caveat_test_support)
    add_dependencies(${target} caveat)
endforeach()
if(NOT MSVC)
    # Optimising the tests' own code would double their build time and gain nothing.
    target_compile_options(caveat_tests PRIVATE -O0)
    target_compile_options(caveat_test_support PRIVATE -O0)
endif()

foreach(folder
        core/base core/checklist core/document core/stats core/exchange core/evidence core/appraisal core/store
        core/workspace core/report
        ui/charts ui/reader ui/library ui/appraise ui/summary ui/numbers ui/reports ui/shell
        ui/revision
        ui/compare
        app durability bench)
    add_subdirectory(${folder})
endforeach()

# Only the fuzz preset links these. They are compiled here too, so that the warnings and clang-tidy cover them.
add_library(fuzz_targets OBJECT)
caveat_configure(fuzz_targets)
caveat_sources(fuzz_targets fuzz/main.cpp fuzz/Targets.cpp)
target_link_libraries(fuzz_targets PRIVATE caveat_core MuPDF::MuPDF PkgConfig::ZIP)
