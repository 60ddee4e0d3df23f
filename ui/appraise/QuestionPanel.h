#pragma once

#include "core/workspace/PaperSearch.h"
#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace caveat {

class Guidance;
class Label;
class LinkedText;
class Notes;
class QuotesBox;
class SuggestionBox;
class TermCard;

/// One question with its answers, evidence, guidance and notes, and the keys that act on it.
class QuestionPanel : public QWidget
{
    Q_OBJECT

public:
    QuestionPanel(Walkthrough &walkthrough, const PaperSearch &search);

    SuggestionBox &suggestions() const { return *m_suggestions; }

signals:
    void quoteRequested(const caveat::Quote &quote);
    void toolRequested(caveat::NumbersTool tool);
    /// The user went on from the last question, or there is none left to answer.
    void finished();

private:
    QWidget *makeEvidence();
    QLayout *makeNavigation();
    void addKeys();
    void showQuestion();
    void showPosition();

    Walkthrough &m_walkthrough;
    Label *m_position;
    LinkedText *m_question;
    TermCard *m_term;
    QuotesBox *m_quotes;
    SuggestionBox *m_suggestions;
    Guidance *m_guidance;
    Notes *m_notes;
    QScrollArea *m_scroll = nullptr;
    QPushButton *m_next = nullptr;
};

} // namespace caveat
