#pragma once

#include "core/appraisal/Change.h"
#include "ui/summary/SummaryActions.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;

namespace caveat {

class Banner;
class Dialogs;
class Label;
class PieceColumn;
class SummarySaver;
class TypingSaver;
class Workspace;
struct Findings;

/// What an appraisal has found: the verdict, the flags with their evidence, and the charts. It follows the
/// workspace while it is shown, and catches up when it is shown again.
class SummaryScreen : public QWidget
{
    Q_OBJECT

public:
    SummaryScreen(Workspace &workspace, Dialogs &dialogs, QWidget *parent = nullptr);
    ~SummaryScreen() override;

    /// Null for none.
    void setPaper(PaperId paper);
    /// Null for the user. To ask for someone else's work is to choose to look at the paper's other appraisals.
    void showReviewer(ReviewerId reviewer);
    /// Stores text that is still being typed.
    void commitTyping();
    /// Of the reviewer and the result that are chosen. Works while the screen is hidden too.
    void saveReport();

signals:
    /// Only ever for the user's own appraisal.
    void questionRequested(const caveat::AnswerId &id);
    void quoteRequested(const caveat::Quote &quote);
    void appraiseRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeHeader();
    QWidget *makeBody();
    QWidget *makeInvitation();

    void follow(const QList<Change> &changes);
    void invalidate();
    void refresh();
    void refreshChoosers();
    void refreshPieces(const std::shared_ptr<const Findings> &findings);
    void makeMorePieces();
    Findings chosenFindings();
    bool showsOwnWork() const { return m_otherReviewer.isNull(); }

    Workspace &m_workspace;
    PaperId m_paper;
    ReviewerId m_otherReviewer; ///< null for the user's own work
    ResultId m_result;
    bool m_stale = true;
    QString m_shownWork; ///< which paper, reviewer and round the cards were made for

    SummaryActions m_actions;
    Banner *m_banner;
    std::unique_ptr<SummarySaver> m_saver;
    Label *m_overview = nullptr;
    Label *m_completeness = nullptr;
    Label *m_outcomes = nullptr;
    Banner *m_notice;
    QComboBox *m_reviewers = nullptr;
    QComboBox *m_results = nullptr;
    QPushButton *m_saveReport = nullptr;
    QWidget *m_body = nullptr;
    QWidget *m_invitation = nullptr;
    QPushButton *m_showOther = nullptr;
    QPlainTextEdit *m_verdict = nullptr;
    TypingSaver *m_verdictSaver = nullptr;
    PieceColumn *m_findings;
    PieceColumn *m_charts;
    QTimer m_nextTurn;
    bool m_wasChartsTurn = false;
    QScrollArea *m_chartArea = nullptr;
};

} // namespace caveat
