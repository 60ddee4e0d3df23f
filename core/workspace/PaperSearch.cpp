#include "core/workspace/PaperSearch.h"

#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/workspace/StoredDocuments.h"

namespace caveat {
namespace {

PaperFindings searchFiles(const QList<Attachment> &attachments, const StoredDocuments &stored)
{
    PaperFindings findings;
    const QList<Document> documents = stored.read();
    for (qsizetype i = 0; i < documents.size(); ++i) {
        findings.checks += findScoreChecks(documents.at(i));
        if (!documents.at(i).hasText)
            findings.unsearched << attachments.at(i).name;
        if (const QList<int> &pages = documents.at(i).unreadPages; !pages.isEmpty())
            findings.gaps << unreadPagesText(attachments.at(i).name, pages);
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
        const StoredDocuments files(m_workspace, m_documents);
        whenDone(inBackground(searchFiles, m_documents, files), this, [this, job](const PaperFindings &found) {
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
