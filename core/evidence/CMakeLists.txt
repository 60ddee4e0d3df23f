caveat_sources(caveat_core Topics.cpp)
caveat_sources(caveat_core Evidence.cpp)
