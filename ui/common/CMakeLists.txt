caveat_sources(caveat_ui Label.cpp Widgets.cpp WorkDialog.cpp Theme.cpp Banner.cpp OperationBar.cpp Waiting.cpp Dialogs.cpp TypingSaver.cpp)
