caveat_sources(caveat_ui MainWindow.cpp ProjectView.cpp Header.cpp HelpDialogs.cpp Appearance.cpp)
caveat_sources(caveat_ui ProjectViewRounds.cpp Launch.cpp Recovery.cpp BackupDialog.cpp)
