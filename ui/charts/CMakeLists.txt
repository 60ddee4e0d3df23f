caveat_sources(caveat_ui ChartExport.cpp)
caveat_sources(caveat_ui PlotView.cpp PlotStyle.cpp)
