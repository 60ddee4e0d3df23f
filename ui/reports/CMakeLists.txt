caveat_sources(caveat_ui ReportPreview.cpp PointForm.cpp RefereeEditor.cpp ReportsScreen.cpp Printing.cpp)
