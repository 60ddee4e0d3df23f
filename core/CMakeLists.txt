# No Widgets and no Charts: a use of either fails to compile or link.
add_library(caveat_core STATIC)
caveat_configure(caveat_core)
target_link_libraries(caveat_core
    PUBLIC Qt6::Gui Qt6::Concurrent tl::expected
    PRIVATE Qt6::Sql Qt6::Svg MuPDF::MuPDF Boost::headers PkgConfig::RE2 PkgConfig::ZIP PkgConfig::XLSX "${CSV_LIBRARY}")

file(GLOB_RECURSE resources CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/*.json" "${PROJECT_SOURCE_DIR}/resources/*.pdf"
    "${PROJECT_SOURCE_DIR}/resources/*.svg" "${PROJECT_SOURCE_DIR}/resources/*.css")
qt_add_resources(caveat_core resources BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${resources})
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translations(caveat_core TS_FILES ${catalogues})

add_subdirectory(base)
add_subdirectory(checklist)
add_subdirectory(document)
add_subdirectory(stats)
add_subdirectory(exchange)
add_subdirectory(evidence)
add_subdirectory(appraisal)
add_subdirectory(store)
add_subdirectory(workspace)
add_subdirectory(report)
