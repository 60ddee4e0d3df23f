#include "core/workspace/Snapshot.h"

#include "core/base/Background.h"
#include "core/base/Tr.h"
#include "core/workspace/Workspace.h"

#include <QScopeGuard>

namespace caveat {

Snapshot::Snapshot(const Workspace &workspace, QList<PaperId> papers)
    : m_path(workspace.path()),
      m_reviewers(workspace.reviewers()),
      m_checklists(workspace.checklistCopies()),
      m_order(std::move(papers))
{
    m_citations.reserve(m_order.size());
    for (const PaperId &id : std::as_const(m_order)) {
        const Paper &paper = workspace.listed(id);
        m_citations << paper.citation;
        if (workspace.isLoaded(id))
            m_whole.insert(id, paper);
        else if (workspace.isChanged(id))
            m_changedListings.insert(id, paper);
    }
}

Snapshot Snapshot::strict() const
{
    Snapshot copy = *this;
    copy.m_isStrict = true;
    return copy;
}

Expected<QList<Paper>> Snapshot::readFrom(qsizetype first) const
{
    const QList<PaperId> ids = m_order.mid(first, papersAtATime);
    Expected<std::unique_ptr<ProjectFile>> file;
    if (!std::ranges::all_of(ids, [this](const PaperId &id) { return m_whole.contains(id); }))
        file = ProjectFile::open(m_path, IfMissing::Fail);
    if (!file)
        return failure(file.error());

    QList<Paper> papers;
    papers.reserve(ids.size());
    for (const PaperId &id : ids) {
        if (m_whole.contains(id)) {
            papers << m_whole.value(id);
            continue;
        }
        // One at a time, so that the file is never locked against the writer for long.
        Expected<StoredPaper> stored = (*file)->paper(id);
        if (!stored)
            return failure(stored.error());
        if (m_isStrict && stored->heads.empty())
            return failure(Tr::tr("Papers were merged or erased while the project was being read. Try again."));
        if (m_changedListings.contains(id)) {
            StoredPaper changed{m_changedListings.value(id)};
            changed.setUnlisted(std::move(*stored));
            stored = std::move(changed);
        }
        papers << std::move(stored->paper);
    }
    return papers;
}

Expected<> Snapshot::forEach(const Operation &operation, const std::function<void(const Paper &)> &take) const
{
    // The next papers are read while `take` works on these.
    QFuture<Expected<QList<Paper>>> ahead;
    const auto wait = qScopeGuard([&] { ahead.waitForFinished(); });
    for (qsizetype first = 0; first < m_order.size(); first += papersAtATime) {
        const Expected<QList<Paper>> papers = operation.reach(first, m_order.size()).and_then([&] {
            return first == 0 ? readFrom(0) : ahead.takeResult();
        });
        if (!papers)
            return failure(papers.error());
        ahead = {};
        if (first + papersAtATime < m_order.size())
            ahead = inBackground(&Snapshot::readFrom, this, first + papersAtATime);
        std::ranges::for_each(*papers, take);
    }
    return operation.reach(1, 1);
}

Expected<QList<Paper>> Snapshot::read(const Operation &operation) const
{
    QList<Paper> papers;
    papers.reserve(m_order.size());
    return forEach(operation, [&](const Paper &paper) { papers << paper; }).map([&] { return std::move(papers); });
}

} // namespace caveat
