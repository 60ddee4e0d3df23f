#pragma once

#include "core/appraisal/Summary.h"

namespace caveat {

class Workspace;

/// Some papers of the open project, to be read on another thread. Cheap to take: what the workspace has in memory,
/// which includes every unsaved change, is copied, and the rest is left in the file until it is wanted.
class Snapshot
{
public:
    Snapshot(const Workspace &workspace, QList<PaperId> papers);

    const QString &path() const { return m_path; }
    const Reviewer &user() const { return m_reviewers.first(); }
    const QList<Reviewer> &reviewers() const { return m_reviewers; }
    const ChecklistCopies &checklists() const { return m_checklists; }

    /// Whole, in the order given.
    Expected<QList<Paper>> read() const;

private:
    QString m_path;
    QList<Reviewer> m_reviewers;
    ChecklistCopies m_checklists;
    QList<PaperId> m_order;
    QHash<PaperId, Paper> m_inMemory;
};

} // namespace caveat
