caveat_sources(caveat_ui LibraryScreen.cpp PaperModel.cpp PaperTable.cpp FilterBar.cpp TagEditor.cpp PaperDetails.cpp
    Welcome.cpp)
caveat_sources(caveat_ui Intake.cpp IntakeStatus.cpp Saving.cpp AcrossView.cpp)
caveat_sources(caveat_ui EraseDialog.cpp)
