caveat_sources(caveat_ui Widgets.cpp Theme.cpp Banner.cpp Dialogs.cpp TypingSaver.cpp)
