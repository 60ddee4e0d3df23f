#pragma once

#include "ui/common/Theme.h"
#include "ui/shell/Header.h"

class QStackedWidget;

namespace caveat {

class AppraiseScreen;
class Banner;
class CompareScreen;
class Dialogs;
class Intake;
class LibraryScreen;
class NumbersScreen;
class ReportsScreen;
class RevisionScreen;
class SummaryScreen;
class TriageScreen;
struct IntakeReport;

/// The screens of one open project, and the ways between them. A screen is built when first shown.
class ProjectView : public QWidget
{
    Q_OBJECT

public:
    ProjectView(Workspace &workspace, Dialogs &dialogs);

    Intake &intake() const { return *m_intake; }
    Banner &banner() const { return *m_banner; }
    PaperId paper() const { return m_paper; }

    void showScreen(Screen screen);
    /// Goes to where the user stopped in the paper that they last worked on.
    void resume();
    void openPaper(const PaperId &paper);
    void openSample();
    void showTriage();
    void askForRevision();
    void addWithoutFile();
    void saveReport();
    void printReport();
    void share();
    void merge();
    void exportAnswers();
    void setSuggestionsEnabled(bool enabled);

signals:
    void paperChanged();
    void saveCopyWanted();

private:
    AppraiseScreen &appraise();
    SummaryScreen &summary();
    NumbersScreen &numbers();
    ReportsScreen &reports();
    CompareScreen &compare();
    void setPaper(const PaperId &paper);
    void showQuestion(const AnswerId &answer);
    void showQuote(const Quote &quote);
    void showImported(const IntakeReport &report);
    void showUndone(const QList<Change> &changes);
    void showSaveState();
    void leaveRemovedPaper();
    void showNews(const QString &message);
    void showFailure(const QString &message);

    RevisionScreen &revision();
    /// False, with a message, if the paper has not been revised.
    bool turnToRevision();
    void turnToLatestRound();
    void turnToRoundOf(const DocumentHash &document);
    void followRound();
    void showRoundNotice(Tone tone, const QString &text);
    /// False unless it is a comment or a follow-up.
    bool showUndoneNote(const Record &record);

    Workspace &m_workspace;
    Dialogs &m_dialogs;
    PaperId m_paper;
    Screen m_screen = Screen::Library;
    bool m_suggestions = true;

    Intake *m_intake;
    Header *m_header;
    Banner *m_saveBanner;
    Banner *m_banner;
    Banner *m_roundBanner;
    RevisionScreen *m_revision = nullptr;
    TriageScreen *m_triage = nullptr;
    QStackedWidget *m_screens;
    LibraryScreen *m_library;
    ReportsScreen *m_reports = nullptr;
    CompareScreen *m_compare = nullptr;
    AppraiseScreen *m_appraise = nullptr;
    SummaryScreen *m_summary = nullptr;
    NumbersScreen *m_numbers = nullptr;
};

} // namespace caveat
