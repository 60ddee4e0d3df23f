caveat_sources(caveat_ui ToolPage.cpp)
add_subdirectory(predictions)
