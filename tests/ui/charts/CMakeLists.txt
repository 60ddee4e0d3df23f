target_link_libraries(caveat_tests PRIVATE Qt6::Charts)
caveat_tests(caveat_tests TestChartExport.cpp)
caveat_tests(caveat_tests TestSectionCharts.cpp)
