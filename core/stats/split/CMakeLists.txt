caveat_sources(caveat_core Split.cpp SplitText.cpp)
