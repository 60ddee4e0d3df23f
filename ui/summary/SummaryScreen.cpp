#include "ui/summary/SummaryScreen.h"

#include "core/appraisal/Team.h"
#include "core/appraisal/Wording.h"
#include "core/workspace/Sample.h"
#include "ui/common/Banner.h"
#include "ui/common/TypingSaver.h"
#include "ui/summary/ChartPieces.h"
#include "ui/summary/FindingPieces.h"
#include "ui/summary/SummaryEdits.h"
#include "ui/summary/SummarySaver.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace caveat {
namespace {

QComboBox *summaryChooser(const QString &accessibleName, const char *name)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(260);
    return box;
}

/// Selects the entry with that id, or else the first, and gives the id selected.
QUuid selectEntry(QComboBox *box, const QUuid &id)
{
    box->setCurrentIndex(std::max(box->findData(id), 0));
    box->setVisible(box->count() > 1);
    return box->currentData().toUuid();
}

bool hasNothingToShow(const Findings &findings)
{
    const Summary &summary = findings.summary;
    return summary.progress.done == 0 && summary.flags.isEmpty() && summary.strengths.isEmpty()
           && summary.toRevisit.isEmpty() && summary.conflicts.isEmpty() && findings.verdict().isEmpty();
}

} // namespace

SummaryScreen::SummaryScreen(Workspace &workspace, Dialogs &dialogs, QWidget *parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_banner(new Banner("summaryBanner")),
      m_saver(std::make_unique<SummarySaver>(dialogs, m_banner)),
      m_notice(new Banner("summaryNotice")),
      m_findings(new PieceColumn),
      m_charts(new PieceColumn)
{
    setObjectName("summaryScreen");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 0);
    layout->addLayout(makeHeader());
    layout->addWidget(m_banner);
    layout->addWidget(m_notice);
    layout->addWidget(makeBody(), 1);
    layout->addWidget(makeInvitation(), 1);

    m_nextTurn.setSingleShot(true);
    m_nextTurn.setInterval(1);
    connect(&m_nextTurn, &QTimer::timeout, this, &SummaryScreen::makeMorePieces);
    connect(&workspace, &Workspace::changed, this, &SummaryScreen::follow);
    connect(&workspace, &Workspace::reloaded, this, &SummaryScreen::invalidate);
    connect(&workspace, &Workspace::projectChanged, this, &SummaryScreen::invalidate);
    connect(&workspace, &Workspace::undoneOrRedone, this, [this] {
        // What was undone is the user's own, and must be in sight.
        if (isVisible() && !std::exchange(m_otherReviewer, {}).isNull())
            refresh();
    });
    connect(&m_actions, &SummaryActions::showQuestion, this, &SummaryScreen::questionRequested);
    connect(&m_actions, &SummaryActions::showQuote, this, &SummaryScreen::quoteRequested);
    connect(&m_actions, &SummaryActions::setSeverity, this,
            [this](const QList<AnswerId> &answers, const std::optional<SeverityChange> &change) {
                changeSeverity(m_workspace, m_paper, answers, change);
            });
    connect(&m_actions, &SummaryActions::saveRemark, this,
            [this](const Remark &remark) { storeRemark(m_workspace, m_paper, remark); });
    connect(&m_actions, &SummaryActions::removeRemark, this, [this](const Remark &shown) {
        const Remark remark = m_workspace.paper(m_paper).remarks.valueOr(shown.id);
        m_workspace.erase(tr("removal"), m_paper, remark);
        m_banner->tell(Tone::Muted, tr("Removed “%1”.").arg(remark.title),
                       {{tr("Put it back"), "restoreRemark", [this, remark] {
                             storeRemark(m_workspace, m_paper, remark);
                             m_banner->hide();
                         }}});
    });
}

SummaryScreen::~SummaryScreen()
{
    // The verdict field would store its text as it is hidden, after this object's members have gone.
    disconnect(&m_workspace, nullptr, this, nullptr);
    commitTyping();
}

QLayout *SummaryScreen::makeHeader()
{
    m_overview = new Label({}, TextStyle::Heading);
    m_overview->setObjectName("summaryOverview");
    m_completeness = new Label({}, TextStyle::Body, Tone::Muted);
    m_outcomes = new Label({}, TextStyle::Strong);
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_overview);
    words->addWidget(m_completeness);

    m_reviewers = summaryChooser(tr("Whose appraisal"), "summaryReviewer");
    m_results = summaryChooser(tr("Which result"), "summaryResult");
    for (const QComboBox *box : {m_reviewers, m_results}) {
        connect(box, &QComboBox::activated, this, [this] {
            const ReviewerId reviewer{m_reviewers->currentData().toUuid()};
            m_result = {m_results->currentData().toUuid()};
            showReviewer(reviewer);
        });
    }
    m_saveReport = primaryButton(tr("Save report…"), "saveReport");
    connect(m_saveReport, &QPushButton::clicked, this, &SummaryScreen::saveReport);

    auto *header = new QHBoxLayout;
    header->addLayout(words, 1);
    for (QWidget *control : std::initializer_list<QWidget *>{m_reviewers, m_results, m_saveReport})
        header->addWidget(control, 0, Qt::AlignTop);
    return header;
}

QWidget *SummaryScreen::makeBody()
{
    m_verdict = new QPlainTextEdit;
    m_verdict->setObjectName("verdict");
    m_verdict->setAccessibleName(tr("Verdict"));
    m_verdict->setFixedHeight(3 * m_verdict->fontMetrics().lineSpacing() + 16);
    m_verdictSaver =
        new TypingSaver(m_verdict, [this](const QString &text) { storeVerdict(m_workspace, m_paper, text); });

    auto *main = new QWidget;
    auto *column = new QVBoxLayout(main);
    column->setContentsMargins({});
    auto *top = new QVBoxLayout;
    top->setContentsMargins(0, 0, 8, 0);
    top->addWidget(m_outcomes);
    top->addWidget(new Label(tr("Verdict"), TextStyle::Heading));
    top->addWidget(m_verdict);
    column->addLayout(top);
    column->addWidget(m_findings, 1);

    m_chartArea = scrolling(m_charts);
    m_chartArea->setAccessibleName(tr("Charts"));
    m_chartArea->setFixedWidth(38 * QFontInfo(font()).pixelSize());
    QScrollArea *findingArea = scrolling(main);
    findingArea->setObjectName("summaryFindings");
    findingArea->setAccessibleName(tr("Findings"));
    m_body = new QWidget;
    auto *columns = new QHBoxLayout(m_body);
    columns->setContentsMargins({});
    columns->addWidget(findingArea, 1);
    columns->addWidget(m_chartArea);
    return m_body;
}

QWidget *SummaryScreen::makeInvitation()
{
    m_invitation = new QWidget;
    auto *layout = new QVBoxLayout(m_invitation);
    layout->setSpacing(14);
    layout->addStretch(2);
    for (Label *text :
         {new Label(tr("Your findings will gather here"), TextStyle::Title),
          new Label(tr("Answer a few questions about the paper. Its flags, queries and strengths then appear "
                       "here, with charts and a report to hand on."),
                    TextStyle::Body, Tone::Muted)}) {
        text->setAlignment(Qt::AlignHCenter);
        layout->addWidget(text);
    }
    QPushButton *start = primaryButton(tr("Start appraising"), "startAppraising");
    connect(start, &QPushButton::clicked, this, &SummaryScreen::appraiseRequested);
    m_showOther = button({}, "showOtherAppraisal");
    connect(m_showOther, &QPushButton::clicked, this, [this] { showReviewer({m_reviewers->itemData(1).toUuid()}); });
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(start);
    buttons->addWidget(m_showOther);
    buttons->addStretch();
    layout->addLayout(buttons);
    layout->addStretch(3);
    return m_invitation;
}

void SummaryScreen::setPaper(PaperId paper)
{
    if (paper == m_paper)
        return;
    commitTyping();
    m_paper = paper;
    m_otherReviewer = {};
    m_result = {};
    m_banner->hide();
    invalidate();
}

void SummaryScreen::showReviewer(ReviewerId reviewer)
{
    commitTyping();
    if (!reviewer.isNull())
        m_workspace.chooseToLook(m_paper);
    m_otherReviewer = reviewer;
    invalidate();
}

void SummaryScreen::commitTyping()
{
    m_verdictSaver->commit();
}

void SummaryScreen::saveReport()
{
    if (m_paper.isNull())
        return;
    commitTyping();
    refreshChoosers();
    m_saver->saveReport(chosenFindings(), m_workspace);
}

void SummaryScreen::showEvent(QShowEvent * /*event*/)
{
    if (m_stale)
        refresh();
}

void SummaryScreen::follow(const QList<Change> &changes)
{
    if (std::ranges::count(changes, m_paper, &Change::paper) > 0)
        invalidate();
}

void SummaryScreen::invalidate()
{
    m_stale = true;
    if (isVisible())
        refresh();
}

Findings SummaryScreen::chosenFindings()
{
    return findingsOf(m_workspace, m_paper, showsOwnWork() ? m_workspace.user().id : m_otherReviewer, m_result);
}

void SummaryScreen::refreshChoosers()
{
    m_reviewers->clear();
    m_reviewers->addItem(tr("Your appraisal"), QUuid());
    for (const Reviewer &reviewer : reviewersWithWork(m_workspace, m_paper)) {
        if (reviewer.id != m_workspace.user().id)
            m_reviewers->addItem(distinctName(reviewer, m_workspace.reviewers()), reviewer.id.value);
    }
    m_otherReviewer = {selectEntry(m_reviewers, m_otherReviewer.value)};
    m_showOther->setVisible(m_reviewers->count() > 1);
    m_showOther->setText(m_reviewers->itemData(1) == workedExample().id.value
                             ? tr("See the worked example")
                             : withoutMnemonic(tr("See the appraisal by %1").arg(m_reviewers->itemText(1))));

    m_results->clear();
    m_results->addItem(tr("Whole study"), QUuid());
    for (const Result &result : m_workspace.paper(m_paper).results.inOrder())
        m_results->addItem(result.name, result.id.value);
    m_result = {selectEntry(m_results, m_result.value)};
}

void SummaryScreen::refresh()
{
    m_stale = false;
    refreshChoosers();
    const auto findings = std::make_shared<const Findings>(chosenFindings());
    const Summary &summary = findings->summary;
    // The verdict field must not vanish under someone who has just emptied it.
    const bool inviting = showsOwnWork() && hasNothingToShow(*findings) && !m_verdict->hasFocus();
    m_body->setVisible(!inviting);
    m_invitation->setVisible(inviting);
    m_saveReport->setVisible(!inviting);

    const bool unfinished = !inviting && !summary.progress.isFinished();
    m_overview->setText(inviting ? QString() : overview(summary));
    m_completeness->setTextOrHide(inviting || unfinished ? QString() : completeness(summary));
    m_outcomes->setTextOrHide(outcomesOf(*findings).join(u'\n'));
    const Banner::Action resume{tr("Continue appraising"), "continueAppraising", [this] { emit appraiseRequested(); }};
    if (unfinished)
        m_notice->state(Tone::Accent, completeness(summary), showsOwnWork() ? QList{resume} : QList<Banner::Action>());
    else
        m_notice->hide();

    m_verdict->setReadOnly(!showsOwnWork());
    m_verdict->setPlaceholderText(showsOwnWork() ? tr("In a sentence or two: can this paper be trusted, and for what?")
                                                 : tr("No verdict was written."));
    m_verdictSaver->show(findings->verdict());
    refreshPieces(findings);
}

void SummaryScreen::refreshPieces(const std::shared_ptr<const Findings> &findings)
{
    const QString work =
        m_paper.toString() + findings->reviewer.id.toString() + QString::number(findings->review.round);
    const bool isAnother = std::exchange(m_shownWork, work) != work;
    if (isAnother) {
        m_findings->setPieces({}, 0);
        for (const QScrollArea *area : m_body->findChildren<QScrollArea *>())
            area->verticalScrollBar()->setValue(0);
    }
    m_findings->setPieces(findingPieces({findings, &m_actions, showsOwnWork()}), isAnother ? 2 : 4);
    const QList<ColumnPiece> charts = chartPieces(
        *findings, [this](const SectionChart &chart, ChartKind kind) { m_saver->saveSectionChart(chart, kind); });
    m_charts->setPieces(charts, 0);
    m_chartArea->setVisible(!charts.isEmpty());
    m_nextTurn.start();
}

void SummaryScreen::makeMorePieces()
{
    // By turns, since a chart and cards together would take more than a frame.
    m_wasChartsTurn = !m_charts->isComplete() && (!m_wasChartsTurn || m_findings->isComplete());
    if (m_wasChartsTurn)
        m_charts->makeSome(1);
    else if (!m_findings->isComplete())
        m_findings->makeSome(3);
    if (!m_charts->isComplete() || !m_findings->isComplete())
        m_nextTurn.start();
}

} // namespace caveat
