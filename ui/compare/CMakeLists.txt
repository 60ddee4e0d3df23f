caveat_sources(caveat_ui CompareScreen.cpp VoteTable.cpp VoteBars.cpp ItemDiscussion.cpp AgreementPage.cpp ChartsPage.cpp)
caveat_sources(caveat_ui Presentation.cpp Slides.cpp ShareDialog.cpp MergeDialog.cpp)
