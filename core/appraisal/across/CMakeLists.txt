caveat_sources(caveat_core Cohort.cpp ../Team.cpp Lights.cpp ItemCounts.cpp)
