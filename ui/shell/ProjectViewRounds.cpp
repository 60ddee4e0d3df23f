// The part of ProjectView that serves an editor: triage, revised manuscripts and the rounds of review.
#include "core/appraisal/Comments.h"
#include "core/base/Futures.h"
#include "core/workspace/ImportFiles.h"
#include "ui/appraise/AppraiseScreen.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/TypingSaver.h"
#include "ui/reports/ReportsScreen.h"
#include "ui/revision/RevisionScreen.h"
#include "ui/shell/ProjectView.h"
#include "ui/triage/TriageScreen.h"

#include "core/base/Background.h"

#include <QStackedWidget>

namespace caveat {

RevisionScreen &ProjectView::revision()
{
    if (!m_revision) {
        m_revision = new RevisionScreen(m_workspace);
        m_revision->setSuggestionsEnabled(m_suggestions);
        m_screens->addWidget(m_revision);
        connect(m_revision, &RevisionScreen::quoteRequested, this, [this](const Quote &quote) {
            // Copied, since turning to another round renews the cards.
            const Quote wanted = quote; // NOLINT(performance-unnecessary-copy-initialization)
            turnToRoundOf(wanted.document);
            showQuote(wanted);
        });
        connect(m_revision, &RevisionScreen::reportRequested, this, [this] {
            showScreen(Screen::Reports);
            reports().showKind(ReportKind::Referee);
        });
    }
    m_revision->setPaper(m_paper);
    return *m_revision;
}

void ProjectView::showTriage()
{
    if (!m_triage) {
        m_triage = new TriageScreen(m_workspace, m_dialogs);
        m_triage->setSuggestionsEnabled(m_suggestions);
        m_screens->addWidget(m_triage);
        connect(m_triage, &TriageScreen::opened, this, &ProjectView::openPaper);
        connect(m_triage, &TriageScreen::closed, this, [this] { showScreen(Screen::Library); });
    }
    showScreen(Screen::Library);
    m_screens->setCurrentWidget(m_triage);
    m_triage->setFocus();
}

void ProjectView::askForRevision()
{
    const QString path = m_dialogs.openFile(this, tr("Attach a revised manuscript"),
                                            tr("Papers (*.pdf *.xml *.nxml *.docx);;All files (*)"));
    if (path.isEmpty())
        return;
    whenDone(inBackground(prepareFile, path), this, [this, paper = m_paper](const Expected<PreparedFile> &prepared) {
        TypingSaver::commitAll(this);
        const Expected<> attached =
            prepared.and_then([&](const PreparedFile &read) { return attachRevision(m_workspace, paper, read.file); });
        if (!attached)
            return showFailure(attached.error().message);
        m_banner->hide();
        setPaper(paper);
        showScreen(Screen::Revision);
    });
}

bool ProjectView::turnToRevision()
{
    if (m_workspace.review(m_paper).round == 1)
        turnToLatestRound();
    if (m_workspace.review(m_paper).round > 1)
        return true;
    m_banner->tell(Tone::Accent, tr("This paper has no revised manuscript yet."),
                   {{tr("Attach one…"), "attachRevision", [this] { askForRevision(); }}});
    return false;
}

void ProjectView::turnToLatestRound()
{
    m_workspace.turnToRound(m_paper, m_workspace.listed(m_paper).latestRound());
}

void ProjectView::turnToRoundOf(const DocumentHash &document)
{
    TypingSaver::commitAll(this);
    for (int round = m_workspace.review(m_paper).round; round >= 1; --round) {
        if (m_workspace.listed(m_paper).attachments.find({round, document}))
            return m_workspace.turnToRound(m_paper, round);
    }
}

void ProjectView::followRound()
{
    if (!m_workspace.showsEarlierRound(m_paper))
        m_roundBanner->hide();
    else if (m_roundBanner->isHidden())
        showRoundNotice(Tone::Accent,
                        tr("You are looking at an earlier round. It can be read and reported, but not changed."));
    if (m_screen == Screen::Revision && m_workspace.review(m_paper).round == 1)
        showScreen(Screen::Summary);
}

void ProjectView::showRoundNotice(Tone tone, const QString &text)
{
    m_roundBanner->state(tone, text,
                         {{tr("Back to the latest round"), "latestRound", [this] { turnToLatestRound(); }}});
}

bool ProjectView::showUndoneNote(const Record &record)
{
    if (const auto *followUp = std::get_if<FollowUp>(&record)) {
        showScreen(Screen::Revision);
        revision().showPoint(followUp->id);
        return true;
    }
    const auto *remark = std::get_if<Remark>(&record);
    if (!remark || (remark->kind != RemarkKind::Comment && (m_screen != Screen::Appraise || !isOnPage(*remark))))
        return false;
    showScreen(Screen::Appraise);
    appraise().showComments();
    return true;
}

} // namespace caveat
