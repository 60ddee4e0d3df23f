caveat_sources(caveat_core Cohort.cpp Lights.cpp Figures.cpp ItemCounts.cpp)
