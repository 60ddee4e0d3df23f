#pragma once

#include "core/evidence/Evidence.h"
#include "core/evidence/ReportedScores.h"
#include "core/workspace/Workspace.h"

namespace caveat {

/// What searching a paper's documents gave.
struct PaperFindings
{
    Evidence evidence;
    QList<FoundCheck> checks;
    /// Documents that could not be read, or that are scans.
    QStringList unsearched;
    /// A sentence for each document with pages that were not searched whole.
    QStringList gaps;
};

/// Searches the documents of one paper at a time, off the calling thread.
class PaperSearch : public QObject
{
    Q_OBJECT

public:
    enum class State { Off, NoDocuments, Searching, Done };

    explicit PaperSearch(Workspace &workspace, QObject *parent = nullptr);

    State state() const;
    /// Empty unless the state is Done.
    const PaperFindings &findings() const { return m_findings; }

    /// While off, nothing is searched and nothing that was found is kept.
    void setEnabled(bool enabled);
    /// Does nothing if they are the documents of the last call.
    void setDocuments(const QList<Attachment> &documents);

signals:
    void changed();

private:
    void restart();

    Workspace &m_workspace;
    QList<Attachment> m_documents;
    bool m_enabled = true;
    bool m_done = false;
    PaperFindings m_findings;
    int m_job = 0; ///< so that a search that a newer one has overtaken is dropped
};

} // namespace caveat
