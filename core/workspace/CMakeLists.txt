caveat_sources(caveat_core Writer.cpp Workspace.cpp)
caveat_sources(caveat_core Walkthrough.cpp PaperSearch.cpp)
caveat_sources(caveat_core Appraising.cpp Lookup.cpp User.cpp Sample.cpp)
caveat_sources(caveat_core Importing.cpp ImportFiles.cpp DuplicateIndex.cpp)
