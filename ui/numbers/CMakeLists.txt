caveat_sources(caveat_ui ToolPage.cpp)
