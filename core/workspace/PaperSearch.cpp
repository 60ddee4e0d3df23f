#include "core/workspace/PaperSearch.h"

#include "core/base/Futures.h"

#include <QtConcurrentRun>

namespace caveat {
namespace {

PaperFindings searchFiles(const QList<Attachment> &attachments, const QList<QFuture<Expected<SourceFile>>> &files)
{
    PaperFindings findings;
    QList<Document> documents;
    for (qsizetype i = 0; i < files.size(); ++i) {
        // An unreadable document counts as one with no text, so that nothing is called "not found" in it.
        documents << files.at(i).result().and_then(readDocument).value_or(Document{.hasText = false});
        findings.checks += findScoreChecks(documents.constLast());
        if (!documents.constLast().hasText)
            findings.unsearched << attachments.at(i).name;
    }
    findings.evidence = findEvidence(documents);
    return findings;
}

} // namespace

PaperSearch::PaperSearch(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace) {}

PaperSearch::State PaperSearch::state() const
{
    if (!m_enabled)
        return State::Off;
    if (m_documents.isEmpty())
        return State::NoDocuments;
    return m_done ? State::Done : State::Searching;
}

void PaperSearch::setEnabled(bool enabled)
{
    if (std::exchange(m_enabled, enabled) != enabled)
        restart();
}

void PaperSearch::setDocuments(const QList<Attachment> &documents)
{
    if (std::exchange(m_documents, documents) != documents)
        restart();
}

void PaperSearch::restart()
{
    const int job = ++m_job;
    m_done = false;
    m_findings = {};
    if (state() == State::Searching) {
        QList<QFuture<Expected<SourceFile>>> files;
        for (const Attachment &attachment : std::as_const(m_documents))
            files << m_workspace.document(attachment);
        whenDone(QtConcurrent::run(searchFiles, m_documents, files), this, [this, job](const PaperFindings &found) {
            if (job != m_job)
                return;
            m_findings = found;
            m_done = true;
            emit changed();
        });
    }
    emit changed();
}

} // namespace caveat
