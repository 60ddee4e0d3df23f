caveat_sources(caveat_ui ChartExport.cpp)
caveat_sources(caveat_ui PlotView.cpp PlotStyle.cpp)
caveat_sources(caveat_ui
    ChartFigures.cpp
    ChartFrame.cpp
    RadarChart.cpp
    RadarLayout.cpp
    SectionBars.cpp
)
caveat_sources(caveat_ui Marks.cpp TrafficLightFigure.cpp ShareBarFigure.cpp)
