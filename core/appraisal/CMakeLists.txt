caveat_sources(caveat_core Paper.cpp Change.cpp Sheet.cpp Summary.cpp CarryOver.cpp Suggestions.cpp Wording.cpp)
caveat_sources(caveat_core Comments.cpp)
caveat_sources(caveat_core Team.cpp Reconcile.cpp Comparison.cpp)
add_subdirectory(across)
