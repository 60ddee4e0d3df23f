caveat_sources(caveat_ui LibraryScreen.cpp PaperModel.cpp PaperDetails.cpp Welcome.cpp Intake.cpp)
