#include "ui/library/PaperModel.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/workspace/Appraising.h"
#include "ui/common/Widgets.h"

namespace caveat {

PaperModel::PaperModel(Workspace &workspace, QObject *parent)
    : QAbstractTableModel(parent), m_workspace(workspace), m_papers(workspace.papers())
{
    connect(&workspace, &Workspace::changed, this, &PaperModel::follow);
    connect(&workspace, &Workspace::reloaded, this, &PaperModel::reload);
}

void PaperModel::setShelf(Shelf shelf)
{
    m_shelf = shelf;
    reload();
}

void PaperModel::reload()
{
    beginResetModel();
    m_papers = m_workspace.papers(m_shelf);
    m_standings.clear();
    endResetModel();
}

void PaperModel::follow(const QList<Change> &changes)
{
    if (std::ranges::any_of(changes,
                            [](const Change &change) { return std::holds_alternative<Shelf>(change.record); })) {
        reload();
        return;
    }
    for (const Change &change : changes) {
        m_standings.remove(change.paper);
        if (const int row = rowOf(change.paper); row >= 0)
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

PaperModel::Standing PaperModel::standing(int row) const
{
    const PaperId paper = paperAt(row);
    if (!m_standings.contains(paper)) {
        const Summary summary = summaryOf(m_workspace, paper);
        m_standings.insert(paper, {summary.progress,
                                   {countAt(summary.flags, Severity::Minor), countAt(summary.flags, Severity::Major),
                                    countAt(summary.flags, Severity::Critical)},
                                   static_cast<int>(summary.queries.size()),
                                   overview(summary)});
    }
    return m_standings.value(paper);
}

int PaperModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_papers.size());
}

int PaperModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString PaperModel::text(int row, Column column) const
{
    const Citation &citation = m_workspace.listed(paperAt(row)).citation;
    switch (column) {
    case TitleColumn:
        return displayTitle(citation);
    case AuthorsColumn:
        return byline({.authors = citation.authors});
    case YearColumn:
        return citation.year ? QString::number(*citation.year) : QString();
    case ProgressColumn: {
        const Progress progress = standing(row).progress;
        return progress.total == 0 ? tr("Not started") : tr("%1 of %2").arg(progress.done).arg(progress.total);
    }
    default:
        return standing(row).overview;
    }
}

QVariant PaperModel::sortKey(int row, Column column) const
{
    if (column == ProgressColumn) {
        const Progress progress = standing(row).progress;
        return progress.total == 0 ? -1.0 : static_cast<double>(progress.done) / progress.total;
    }
    if (column == FlagsColumn) {
        const auto [minor, major, critical] = standing(row).flags;
        return (critical * 1000 + major) * 1000 + minor;
    }
    return text(row, column);
}

QVariant PaperModel::data(const QModelIndex &index, int role) const
{
    const auto column = static_cast<Column>(index.column());
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
        return text(index.row(), column);
    case Qt::ToolTipRole:
        return plainToolTip(text(index.row(), column));
    case SortRole:
        return sortKey(index.row(), column);
    default:
        return {};
    }
}

QVariant PaperModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Title"), tr("Authors"), tr("Year"), tr("Answered"), tr("Flags and queries")}.value(section);
}

} // namespace caveat
