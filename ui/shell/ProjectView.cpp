#include "ui/shell/ProjectView.h"

#include "core/appraisal/Team.h"
#include "core/workspace/Sample.h"
#include "ui/appraise/AppraiseScreen.h"
#include "ui/common/Banner.h"
#include "ui/common/TypingSaver.h"
#include "ui/compare/CompareScreen.h"
#include "ui/compare/MergeDialog.h"
#include "ui/compare/ShareDialog.h"
#include "ui/library/IntakeStatus.h"
#include "ui/library/LibraryScreen.h"
#include "ui/numbers/NumbersScreen.h"
#include "ui/reports/ReportsScreen.h"
#include "ui/revision/RevisionScreen.h"
#include "ui/summary/SummaryScreen.h"
#include "ui/triage/TriageScreen.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace caveat {
namespace {

/// Takes the room that it is given. A plain stack asks every hidden screen what it would like, at each change in any.
class ScreenStack : public QStackedWidget
{
public:
    QSize sizeHint() const override { return {}; }
    bool hasHeightForWidth() const override { return false; }
};

} // namespace

ProjectView::ProjectView(Workspace &workspace, Dialogs &dialogs)
    : m_workspace(workspace),
      m_dialogs(dialogs),
      m_intake(new Intake(workspace, dialogs, this)),
      m_header(new Header(workspace)),
      m_saveBanner(new Banner("saveFailure")),
      m_banner(new Banner("message")),
      m_roundBanner(new Banner("earlierRound")),
      m_screens(new ScreenStack),
      m_library(new LibraryScreen(workspace, *m_intake, dialogs))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_saveBanner);
    layout->addWidget(m_roundBanner);
    layout->addWidget(m_banner);
    layout->addWidget(new IntakeStatus(workspace, *m_intake, dialogs));
    layout->addWidget(m_screens, 1);
    m_screens->addWidget(m_library);
    m_header->showPaper({});

    connect(m_header, &Header::screenChosen, this, &ProjectView::showScreen);
    connect(m_library, &LibraryScreen::selected, this, &ProjectView::setPaper);
    connect(m_library, &LibraryScreen::opened, this, &ProjectView::openPaper);
    connect(m_library, &LibraryScreen::sampleWanted, this, &ProjectView::openSample);
    connect(m_library, &LibraryScreen::triageWanted, this, &ProjectView::showTriage);
    connect(m_library, &LibraryScreen::erased, this, &ProjectView::showNews);
    connect(m_intake, &Intake::finished, this, &ProjectView::showImported);
    connect(&workspace, &Workspace::changed, this, &ProjectView::leaveRemovedPaper);
    connect(&workspace, &Workspace::reloaded, this, &ProjectView::leaveRemovedPaper);
    connect(&workspace, &Workspace::changed, this, &ProjectView::followRound);
    connect(&workspace, &Workspace::reloaded, this, &ProjectView::followRound);
    connect(&workspace, &Workspace::editRefused, this,
            [this](const QString &why) { showRoundNotice(Tone::Major, why); });
    connect(&workspace, &Workspace::undoneOrRedone, this, &ProjectView::showUndone);
    connect(&workspace, &Workspace::saveStateChanged, this, &ProjectView::showSaveState);
    // Queued, since a paper may first be read while its row is being painted.
    connect(&workspace, &Workspace::readFailed, this, &ProjectView::showFailure, Qt::QueuedConnection);
}

AppraiseScreen &ProjectView::appraise()
{
    if (!m_appraise) {
        m_appraise = new AppraiseScreen(m_workspace, m_dialogs);
        m_appraise->setSuggestionsEnabled(m_suggestions);
        m_screens->addWidget(m_appraise);
        connect(m_appraise, &AppraiseScreen::finished, this, [this] { showScreen(Screen::Summary); });
        connect(m_appraise, &AppraiseScreen::attachRequested, this, [this] { m_intake->askForAttachments(m_paper); });
        connect(m_appraise, &AppraiseScreen::failed, this, &ProjectView::showFailure);
        connect(m_appraise, &AppraiseScreen::toolRequested, this, [this](NumbersTool tool) {
            numbers().showTool(tool);
            showScreen(Screen::Numbers);
        });
        connect(m_appraise, &AppraiseScreen::checkRequested, this, [this](const Quote &quote) {
            numbers().checkPassage(quote);
            showScreen(Screen::Numbers);
        });
    }
    m_appraise->setPaper(m_paper);
    return *m_appraise;
}

ReportsScreen &ProjectView::reports()
{
    if (!m_reports) {
        m_reports = new ReportsScreen(m_workspace, m_dialogs);
        m_screens->addWidget(m_reports);
    }
    m_reports->setPaper(m_paper);
    return *m_reports;
}

SummaryScreen &ProjectView::summary()
{
    if (!m_summary) {
        m_summary = new SummaryScreen(m_workspace, m_dialogs);
        m_screens->addWidget(m_summary);
        connect(m_summary, &SummaryScreen::questionRequested, this, &ProjectView::showQuestion);
        connect(m_summary, &SummaryScreen::quoteRequested, this, &ProjectView::showQuote);
        connect(m_summary, &SummaryScreen::appraiseRequested, this, [this] { showScreen(Screen::Appraise); });
    }
    m_summary->setPaper(m_paper);
    return *m_summary;
}

NumbersScreen &ProjectView::numbers()
{
    if (!m_numbers) {
        m_numbers = new NumbersScreen(m_workspace, m_dialogs);
        m_screens->addWidget(m_numbers);
        connect(m_numbers, &NumbersScreen::quoteRequested, this, &ProjectView::showQuote);
    }
    m_numbers->setPaper(m_paper);
    return *m_numbers;
}

CompareScreen &ProjectView::compare()
{
    if (!m_compare) {
        m_compare = new CompareScreen(m_workspace, m_dialogs);
        m_screens->addWidget(m_compare);
        connect(m_compare, &CompareScreen::questionRequested, this, &ProjectView::showQuestion);
        connect(m_compare, &CompareScreen::quoteRequested, this, &ProjectView::showQuote);
        connect(m_compare, &CompareScreen::appraiseRequested, this, [this] { showScreen(Screen::Appraise); });
        connect(m_compare, &CompareScreen::shareRequested, this, &ProjectView::share);
        connect(m_compare, &CompareScreen::mergeRequested, this, &ProjectView::merge);
        connect(m_compare, &CompareScreen::consensusSummaryRequested, this, [this] {
            summary().showReviewer(consensusReviewer().id);
            showScreen(Screen::Summary);
        });
    }
    m_compare->setPaper(m_paper);
    return *m_compare;
}

void ProjectView::showScreen(Screen screen)
{
    TypingSaver::commitAll(this);
    if (screen == Screen::Revision && !m_paper.isNull() && !turnToRevision())
        screen = Screen::Summary;
    m_screen = m_paper.isNull() && needsPaper(screen) ? Screen::Library : screen;
    QWidget *widget = m_library;
    switch (m_screen) {
    case Screen::Reports:
        widget = &reports();
        break;
    case Screen::Revision:
        widget = &revision();
        break;
    case Screen::Library:
        m_library->select(m_paper);
        break;
    case Screen::Appraise:
        widget = &appraise();
        break;
    case Screen::Compare:
        widget = &compare();
        break;
    case Screen::Summary:
        widget = &summary();
        break;
    case Screen::Numbers:
        widget = &numbers();
        break;
    }
    m_header->showScreen(m_screen);
    m_screens->setCurrentWidget(widget);
    widget->setFocus();
}

void ProjectView::setPaper(const PaperId &paper)
{
    TypingSaver::commitAll(this);
    if (paper != m_paper)
        turnToLatestRound();
    m_paper = paper;
    m_header->showPaper(paper);
    emit paperChanged();
}

void ProjectView::resume()
{
    // A copy shared for a journal club has one paper, and no one's place in it.
    const QList<PaperId> papers = m_workspace.papers();
    const bool isInvitation = papers.size() == 1 && m_workspace.reviewers().size() > 1;
    openPaper(isInvitation ? papers.first() : m_workspace.lastPaper());
}

void ProjectView::openPaper(const PaperId &paper)
{
    setPaper(paper);
    showScreen(Screen::Appraise);
}

void ProjectView::openSample()
{
    openPaper(addSample(m_workspace));
}

void ProjectView::addWithoutFile()
{
    showScreen(Screen::Library);
    m_library->addWithoutFile();
}

void ProjectView::saveReport()
{
    if (m_screen == Screen::Reports)
        return m_reports->save();
    showScreen(Screen::Summary);
    summary().saveReport();
}

void ProjectView::printReport()
{
    showScreen(Screen::Reports);
    m_reports->print();
}

void ProjectView::share()
{
    askToShare(this, m_workspace, m_dialogs, m_paper, [this](const QString &done) { showNews(done); });
}

void ProjectView::merge()
{
    askToMerge(this, m_workspace, m_dialogs, [this](const QString &done) {
        showNews(done);
        showScreen(Screen::Compare);
    });
}

void ProjectView::setSuggestionsEnabled(bool enabled)
{
    m_suggestions = enabled;
    if (m_appraise)
        m_appraise->setSuggestionsEnabled(enabled);
    if (m_revision)
        m_revision->setSuggestionsEnabled(enabled);
    if (m_triage)
        m_triage->setSuggestionsEnabled(enabled);
}

void ProjectView::showQuestion(const AnswerId &answer)
{
    showScreen(Screen::Appraise);
    appraise().showQuestion(answer);
}

void ProjectView::showQuote(const Quote &quote)
{
    showScreen(Screen::Appraise);
    appraise().showQuote(quote);
}

void ProjectView::exportAnswers()
{
    showScreen(Screen::Library);
    m_library->exportAnswers();
}

void ProjectView::showImported(const IntakeReport &report)
{
    if (report.isOneDocument()) {
        openPaper(report.papers.first());
    } else if (!report.papers.isEmpty()) {
        m_library->showAll();
        setPaper(report.papers.first());
        showScreen(Screen::Library);
    }
}

void ProjectView::showUndone(const QList<Change> &changes)
{
    // What was undone must be in sight, or the user cannot tell what they have changed.
    const Change &change = changes.first();
    if (m_workspace.listed(change.paper).shelf == Shelf::Removed)
        return;
    const bool elsewhere = change.paper != m_paper;
    if (elsewhere)
        setPaper(change.paper);
    turnToLatestRound();
    if (showUndoneNote(change.record))
        return;
    if (const auto *check = std::get_if<SavedCheck>(&change.record)) {
        numbers().showCheck(check->tool, check->id);
        return showScreen(Screen::Numbers);
    }
    if (const std::optional<ReportKind> kind = ReportsScreen::kindEditedBy(change)) {
        showScreen(Screen::Reports);
        return m_reports->showKind(*kind);
    }
    if (!elsewhere && m_screen == Screen::Compare && isConsensus(ownerOf(change.record)))
        return;
    const auto *answer = std::get_if<Answer>(&change.record);
    const bool ours = answer && answer->id.appraisal.review == m_workspace.review(m_paper);
    if (ours && (m_screen != Screen::Summary || elsewhere))
        showQuestion(answer->id);
    else if (std::holds_alternative<Verdict>(change.record)
             || (std::holds_alternative<Remark>(change.record) && m_screen != Screen::Numbers))
        showScreen(Screen::Summary);
    else if (elsewhere)
        showScreen(m_screen);
}

void ProjectView::showSaveState()
{
    const std::optional<Error> error = m_workspace.saveError();
    if (!error) {
        m_saveBanner->hide();
        return;
    }
    const QString text =
        tr("Your latest changes are not saved. %1 Caveat keeps them, and keeps trying.").arg(error->message);
    if (m_saveBanner->isHidden() || m_saveBanner->text() != text)
        m_saveBanner->state(Tone::Critical, text,
                            {{tr("Save a copy elsewhere…"), "saveElsewhere", [this] { emit saveCopyWanted(); }}});
}

void ProjectView::leaveRemovedPaper()
{
    if (m_workspace.listed(m_paper).shelf != Shelf::Removed)
        return;
    setPaper({});
    showScreen(Screen::Library);
}

void ProjectView::showNews(const QString &message)
{
    m_banner->tell(Tone::Good, message);
}

void ProjectView::showFailure(const QString &message)
{
    m_banner->tell(Tone::Critical, message);
}

} // namespace caveat
