caveat_sources(caveat_ui AppraiseScreen.cpp Outline.cpp OutlineDelegate.cpp DocumentPane.cpp CommentsPanel.cpp)
caveat_sources(caveat_ui QuestionPanel.cpp AnswerButtons.cpp AnswerNotices.cpp Notes.cpp QuotesBox.cpp SuggestionBox.cpp
    QuoteCard.cpp Guidance.cpp)
caveat_sources(caveat_ui OverviewPanel.cpp ProfileForm.cpp ResultsForm.cpp Glance.cpp ChecklistPanel.cpp
    ChecklistChooser.cpp)
