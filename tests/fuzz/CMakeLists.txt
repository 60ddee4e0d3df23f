add_executable(caveat_fuzz)
caveat_configure(caveat_fuzz)
caveat_sources(caveat_fuzz main.cpp Targets.cpp)
set_target_properties(caveat_fuzz PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Only the parsers and what they call, in the same units as in caveat_core: the rest would treble the build time.
set(parsers
    "base/(Files|Translations)"
    "checklist/(Checklist|Profile|JsonFields)"
    "document/(SourceFile|MuPdf|Document|text/|pdf/|markup/)"
    "evidence/(ReportedScores|Topics|TopicFile)"
    "exchange/(Table|CsvParser|CellValues|TextDecoding|Prediction|Ratings|references/)"
    "stats/(Interval|TwoByTwo|MeasureNames|NumberText|Fields|fit/)"
    "store/RecordCodec")
list(JOIN parsers "|" parsers)
get_target_property(files caveat_core SOURCES)
list(FILTER files INCLUDE REGEX "/core/(${parsers})[A-Za-z]*\\.cpp$")
list(FILTER files EXCLUDE REGEX "Writer\\.cpp$")
target_sources(caveat_fuzz PRIVATE ${files})
foreach(file IN LISTS files)
    get_source_file_property(group "${file}" TARGET_DIRECTORY caveat_core UNITY_GROUP)
    set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${group})
endforeach()

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
# libstdc++ 12's stable_sort uses a function that it deprecates itself.
target_compile_options(caveat_fuzz PRIVATE ${sanitizers} -Wno-deprecated-declarations)
target_compile_definitions(caveat_fuzz PRIVATE _GLIBCXX_ASSERTIONS)
target_link_options(caveat_fuzz PRIVATE ${sanitizers})
target_link_libraries(caveat_fuzz PRIVATE
    Qt6::Gui tl::expected MuPDF::MuPDF Boost::headers PkgConfig::RE2 PkgConfig::ZIP "${CSV_LIBRARY}")
