#include "core/workspace/Snapshot.h"

#include "core/workspace/Workspace.h"

namespace caveat {

Snapshot::Snapshot(const Workspace &workspace, QList<PaperId> papers)
    : m_path(workspace.path()),
      m_reviewers(workspace.reviewers()),
      m_checklists(workspace.checklistCopies()),
      m_order(std::move(papers))
{
    for (const PaperId &id : std::as_const(m_order)) {
        if (workspace.isLoaded(id))
            m_inMemory.insert(id, workspace.listed(id));
    }
}

Expected<QList<Paper>> Snapshot::read() const
{
    Expected<std::unique_ptr<ProjectFile>> file;
    if (m_inMemory.size() < m_order.size())
        file = ProjectFile::open(m_path, IfMissing::Fail);
    if (!file)
        return failure(file.error());

    QList<Paper> papers;
    papers.reserve(m_order.size());
    for (const PaperId &id : m_order) {
        if (const auto held = m_inMemory.constFind(id); held != m_inMemory.cend()) {
            papers << *held;
            continue;
        }
        // One at a time, so that the file is never locked against the writer for long.
        Expected<StoredPaper> stored = (*file)->paper(id);
        if (!stored)
            return failure(stored.error());
        papers << std::move(stored->paper);
    }
    return papers;
}

} // namespace caveat
