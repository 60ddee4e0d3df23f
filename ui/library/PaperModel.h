#pragma once

#include "core/workspace/Workspace.h"

#include <QAbstractTableModel>

namespace caveat {

/// The papers on one shelf, with the user's progress and flags.
class PaperModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { TitleColumn, AuthorsColumn, YearColumn, ProgressColumn, FlagsColumn, ColumnCount };
    enum Role { SortRole = Qt::UserRole };

    /// What a row shows of a summary.
    struct Standing
    {
        Progress progress;
        std::array<int, 3> flags{}; ///< by Severity
        int queries = 0;
        QString overview;
    };

    PaperModel(Workspace &workspace, QObject *parent);

    void setShelf(Shelf shelf);
    PaperId paperAt(int row) const { return m_papers.value(row); }
    int rowOf(const PaperId &paper) const { return static_cast<int>(m_papers.indexOf(paper)); }
    /// Worked out when first shown, so that only the visible papers are read.
    Standing standing(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, Column column) const;
    QVariant sortKey(int row, Column column) const;
    void follow(const QList<Change> &changes);
    void reload();

    Workspace &m_workspace;
    Shelf m_shelf = Shelf::Library;
    QList<PaperId> m_papers;
    mutable QHash<PaperId, Standing> m_standings;
};

} // namespace caveat
