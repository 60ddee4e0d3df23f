caveat_sources(caveat_ui PageView.cpp Highlights.cpp Job.cpp MarkedScrollBar.cpp PageLayout.cpp PageLoader.cpp
    TileCache.cpp)
caveat_sources(caveat_ui Reader.cpp Controls.cpp PageControls.cpp SearchBar.cpp SelectionBar.cpp TextSelector.cpp
    AreaSelector.cpp)
