#include "core/workspace/Snapshot.h"

#include "core/workspace/Workspace.h"

#include <QScopeGuard>
#include <QtConcurrentRun>

namespace caveat {

Snapshot::Snapshot(const Workspace &workspace, const QList<PaperId> &papers)
    : m_path(workspace.path()), m_reviewers(workspace.reviewers()), m_checklists(workspace.checklistCopies())
{
    m_papers.reserve(papers.size());
    for (const PaperId &id : papers) {
        m_papers << workspace.listed(id);
        m_isWhole << workspace.isLoaded(id);
    }
}

Expected<QList<Paper>> Snapshot::readFrom(qsizetype first) const
{
    Expected<std::unique_ptr<ProjectFile>> file;
    if (m_isWhole.mid(first, papersAtATime).contains(false))
        file = ProjectFile::open(m_path, IfMissing::Fail);
    if (!file)
        return failure(file.error());

    QList<Paper> papers;
    for (qsizetype i = first; i < std::min(first + papersAtATime, m_papers.size()); ++i) {
        StoredPaper held{m_papers.at(i)};
        if (!m_isWhole.at(i)) {
            // One at a time, so that the file is never locked against the writer for long.
            Expected<StoredPaper> stored = (*file)->paper(held.paper.id);
            if (!stored)
                return failure(stored.error());
            held.setUnlisted({std::move(stored->paper)});
        }
        papers << std::move(held.paper);
    }
    return papers;
}

Expected<> Snapshot::forEach(const Operation &operation, const std::function<void(const Paper &)> &take) const
{
    // The next papers are read while `take` works on these.
    QFuture<Expected<QList<Paper>>> ahead;
    const auto wait = qScopeGuard([&] { ahead.waitForFinished(); });
    for (qsizetype first = 0; first < m_papers.size(); first += papersAtATime) {
        const Expected<QList<Paper>> papers = operation.reach(first, m_papers.size()).and_then([&] {
            return first == 0 ? readFrom(0) : ahead.takeResult();
        });
        if (!papers)
            return failure(papers.error());
        ahead = {};
        if (first + papersAtATime < m_papers.size())
            ahead = QtConcurrent::run(&Snapshot::readFrom, this, first + papersAtATime);
        std::ranges::for_each(*papers, take);
    }
    return operation.reach(1, 1);
}

Expected<QList<Paper>> Snapshot::read(const Operation &operation) const
{
    QList<Paper> papers;
    papers.reserve(m_papers.size());
    return forEach(operation, [&](const Paper &paper) { papers << paper; }).map([&] { return std::move(papers); });
}

} // namespace caveat
