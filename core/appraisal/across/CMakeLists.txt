caveat_sources(caveat_core Cohort.cpp Lights.cpp ItemCounts.cpp)
