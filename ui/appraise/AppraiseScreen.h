#pragma once

#include "core/workspace/PaperSearch.h"
#include "core/workspace/Walkthrough.h"

#include <QSplitter>

class QStackedWidget;

namespace caveat {

class ChecklistChooser;
class CommentsPanel;
class Dialogs;
class DocumentPane;
class QuestionPanel;

/// The outline, the paper, and beside it the overview, a checklist's page or a question.
class AppraiseScreen : public QSplitter
{
    Q_OBJECT

public:
    AppraiseScreen(Workspace &workspace, Dialogs &dialogs);
    ~AppraiseScreen() override;

    /// Where the user stopped in it.
    void setPaper(const PaperId &paper);
    void showQuestion(const AnswerId &answer);
    void showQuote(const Quote &quote);
    void showComments();
    void setSuggestionsEnabled(bool enabled);

signals:
    void finished();
    void attachRequested();
    void toolRequested(caveat::NumbersTool tool);
    void checkRequested(const caveat::Quote &quote);
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addPanels(Dialogs &dialogs);
    void addSelectionActions();
    void addComments();
    void followPaper();
    void showPanel();
    void showEvidence();
    void showMarks();
    /// Keeps the record of which documents were opened and whether suggestions were seen.
    void noteReading();

    Walkthrough m_walkthrough;
    PaperSearch m_search;
    DocumentHash m_opened;
    DocumentPane *m_documents;
    QStackedWidget *m_panels;
    QWidget *m_overview = nullptr;
    QWidget *m_checklist = nullptr;
    QuestionPanel *m_question = nullptr;
    ChecklistChooser *m_chooser = nullptr;
    QWidget *m_chooserPage = nullptr;
    CommentsPanel *m_comments = nullptr;
    QAction *m_pin = nullptr;
    std::optional<Quote> m_glanced;
};

} // namespace caveat
