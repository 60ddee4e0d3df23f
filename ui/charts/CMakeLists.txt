caveat_sources(caveat_ui ChartExport.cpp)
