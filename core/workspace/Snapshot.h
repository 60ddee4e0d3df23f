#pragma once

#include "core/appraisal/Summary.h"
#include "core/base/Operation.h"

namespace caveat {

class Workspace;

/// Some papers of the open project, to be read on another thread. Cheap to take: what the workspace has in memory,
/// which includes every unsaved change, is copied, and the rest is left in the file until it is wanted.
class Snapshot
{
public:
    static constexpr qsizetype papersAtATime = 50;

    Snapshot(const Workspace &workspace, QList<PaperId> papers);

    const QString &path() const { return m_path; }
    const Reviewer &user() const { return m_reviewers.first(); }
    const QList<Reviewer> &reviewers() const { return m_reviewers; }
    const ChecklistCopies &checklists() const { return m_checklists; }
    const QList<Citation> &citations() const { return m_citations; }

    /// Reading it fails if a merge or an erasure has taken a paper away meanwhile, which otherwise comes out blank.
    Snapshot strict() const;

    /// Passes each on whole, in the order given. Only a few are in memory at a time.
    Expected<> forEach(const Operation &operation, const std::function<void(const Paper &)> &take) const;
    /// All of them whole.
    Expected<QList<Paper>> read(const Operation &operation) const;

private:
    Expected<QList<Paper>> readFrom(qsizetype first) const;

    QString m_path;
    QList<Reviewer> m_reviewers;
    ChecklistCopies m_checklists;
    QList<PaperId> m_order;
    QList<Citation> m_citations;
    QHash<PaperId, Paper> m_whole;
    QHash<PaperId, Paper> m_changedListings;
    bool m_isStrict = false;
};

} // namespace caveat
