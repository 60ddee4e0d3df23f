#include "core/workspace/LibraryIndex.h"

#include "core/appraisal/Tags.h"
#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/document/Document.h"
#include "core/workspace/Snapshot.h"

namespace caveat {
namespace {

QString citationText(const Paper &paper)
{
    const Citation &citation = paper.citation;
    QStringList parts{citation.title, citation.journal, citation.doi, paper.publication.pmid};
    if (citation.year)
        parts << QString::number(*citation.year);
    return (parts + tagNames(paper) + citation.authors).join(u'\n');
}

QString notesText(const Paper &paper, const ReviewerId &user)
{
    QStringList parts{paper.profile.studyLine};
    for (const Answer &answer : paper.answers.inOrder()) {
        if (answer.id.appraisal.review.reviewer == user)
            parts << answer.note << answer.privateNote;
    }
    for (const Remark &remark : paper.remarks.inOrder()) {
        if (remark.review.reviewer == user)
            parts << remark.title << remark.detail;
    }
    for (const Verdict &verdict : paper.verdicts.inOrder()) {
        if (verdict.id.reviewer == user)
            parts << verdict.text;
    }
    return parts.join(u'\n');
}

using Standings = QHash<PaperId, Standing>;

Expected<Standings> indexPapers(const Snapshot &snapshot, const std::shared_ptr<WordIndex> &words)
{
    Standings standings;
    const auto add = [&](const Paper &paper) {
        words->put(paper.id, TextSource::Citation, citationText(paper));
        words->put(paper.id, TextSource::Abstract,
                   (paper.publication.keywords + QStringList{paper.publication.abstract}).join(u'\n'));
        words->put(paper.id, TextSource::Notes, notesText(paper, snapshot.user().id));
        standings.insert(
            paper.id, standingOf(summarise(paper, {snapshot.user().id, paper.latestRound()}, snapshot.checklists())));
    };
    return snapshot.forEach({}, add).map([&] { return standings; });
}

/// False if some document gave no text. Reference lists are left out: they would find every paper for any word.
bool indexDocuments(const PaperId &paper, const QList<QFuture<Expected<SourceFile>>> &files,
                    const std::shared_ptr<WordIndex> &words)
{
    QString text;
    bool isWhole = true;
    for (const QFuture<Expected<SourceFile>> &file : files) {
        const Expected<Document> document = file.result().and_then(readDocument);
        isWhole = isWhole && document && document->hasText;
        for (const Sentence &sentence : document ? document->sentences : QList<Sentence>()) {
            if (sentence.section != SectionKind::References)
                text.append(sentence.text).append(u'\n');
        }
    }
    words->put(paper, TextSource::Documents, text);
    return isWhole;
}

} // namespace

void LibraryIndex::Backlog::add(const PaperId &paper)
{
    if (!m_members.contains(paper)) {
        m_members << paper;
        m_waiting << paper;
    }
}

QList<PaperId> LibraryIndex::Backlog::take(qsizetype most)
{
    if (m_out > 0)
        return {};
    QList<PaperId> batch = m_waiting.mid(0, most);
    m_out = batch.size();
    m_waiting.remove(0, m_out);
    for (const PaperId &paper : std::as_const(batch))
        m_members.remove(paper);
    return batch;
}

LibraryIndex::LibraryIndex(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &LibraryIndex::follow);
    connect(&workspace, &Workspace::reloaded, this, &LibraryIndex::startAfresh);
    startAfresh();
}

LibraryIndex::~LibraryIndex()
{
    discardInBackground(std::pair(std::move(m_words), std::move(m_standings)));
}

const Standing *LibraryIndex::standing(const PaperId &paper) const
{
    const auto found = m_standings.constFind(paper);
    return found == m_standings.cend() ? nullptr : &*found;
}

QStringList LibraryIndex::flaggedPoints() const
{
    QStringList points = m_pointCounts.keys();
    std::ranges::sort(points, {},
                      [this](const QString &point) { return std::pair(-m_pointCounts.value(point), point); });
    return points;
}

void LibraryIndex::setStanding(const PaperId &paper, const Standing &standing)
{
    const Standing before = std::exchange(m_standings[paper], standing);
    for (const QString &point : m_counted.remove(paper) ? before.flaggedPoints : QStringList()) {
        if (--m_pointCounts[point] == 0)
            m_pointCounts.remove(point);
    }
    if (m_workspace.listed(paper).shelf != Shelf::Library)
        return;
    m_counted << paper;
    for (const QString &point : standing.flaggedPoints)
        ++m_pointCounts[point];
}

void LibraryIndex::includeDocuments()
{
    if (std::exchange(m_includesDocuments, true))
        return;
    for (const PaperId &paper : m_workspace.papers())
        queueDocuments(paper);
    readDocuments();
}

void LibraryIndex::startAfresh()
{
    if (!m_workspace.isComplete())
        return;
    m_counted.clear();
    m_pointCounts.clear();
    for (const PaperId &paper : m_workspace.papers() + m_workspace.papers(Shelf::Removed)) {
        m_papers.add(paper);
        queueDocuments(paper);
    }
    readPapers();
    readDocuments();
}

void LibraryIndex::follow(const QList<Change> &changes)
{
    for (const Change &change : changes) {
        m_papers.add(change.paper);
        queueDocuments(change.paper);
    }
    readPapers();
    readDocuments();
}

void LibraryIndex::queueDocuments(const PaperId &paper)
{
    const Paper &listed = m_workspace.listed(paper);
    if (!m_includesDocuments || listed.shelf == Shelf::Removed)
        return;
    if (const QList<Attachment> documents = listed.documents(listed.latestRound());
        documents != m_documentsQueued.value(paper)) {
        m_documentsQueued.insert(paper, documents);
        m_documents.add(paper);
    }
}

void LibraryIndex::readPapers()
{
    // So few that they are read on one thread, which leaves the window a core.
    const QList<PaperId> batch = m_papers.take(Snapshot::papersAtATime);
    if (batch.isEmpty())
        return;
    whenDone(inBackground(indexPapers, Snapshot(m_workspace, batch), m_words), this,
             [this](const Expected<Standings> &standings) {
                 if (standings) {
                     for (const auto &[paper, standing] : standings->asKeyValueRange())
                         setStanding(paper, standing);
                 } else {
                     emit m_workspace.readFailed(standings.error().message);
                 }
                 m_papers.finishBatch();
                 readPapers();
                 emit updated();
             });
}

void LibraryIndex::readDocuments()
{
    for (const PaperId &paper : m_documents.take(1)) {
        QList<QFuture<Expected<SourceFile>>> files;
        for (const Attachment &attachment : m_documentsQueued.value(paper))
            files << m_workspace.document(attachment);
        whenDone(inBackground(indexDocuments, paper, files, m_words), this, [this, paper](bool isWhole) {
            if (isWhole)
                m_unsearchable.remove(paper);
            else
                m_unsearchable.insert(paper);
            m_documents.finishBatch();
            readDocuments();
            emit updated();
        });
    }
}

} // namespace caveat
