#pragma once

#include "core/workspace/LibraryIndex.h"

#include <QAbstractTableModel>

namespace caveat {

/// The papers on one shelf that pass a filter, with the user's progress and flags. It sorts and filters by itself,
/// since a proxy would sort thousands of titles again at each keystroke.
class PaperModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        TitleColumn,
        AuthorsColumn,
        YearColumn,
        TagsColumn,
        FileColumn,
        ProgressColumn,
        FlagsColumn,
        FoundColumn,
        ColumnCount
    };

    PaperModel(Workspace &workspace, LibraryIndex &library, QObject *parent);

    void setShelf(Shelf shelf);
    void setFilter(const PaperFilter &filter);
    /// In the order shown.
    const QList<PaperId> &papers() const { return m_rows; }
    qsizetype shelvedCount() const { return m_sorted.size(); }
    PaperId paperAt(int row) const { return m_rows.value(row); }
    int rowOf(const PaperId &paper) const { return static_cast<int>(m_rows.indexOf(paper)); }
    /// Null while it is being worked out.
    const Standing *standing(int row) const { return m_library.standing(paperAt(row)); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 gives the order imported.
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// The rows or their contents may have changed.
    void refreshed();

private:
    QString text(const PaperId &id, Column column) const;
    std::pair<double, QString> sortKey(const PaperId &id) const;
    bool sortsByIndex() const { return m_sortColumn >= ProgressColumn; }
    void follow(const QList<Change> &changes);
    void refresh(bool sortAgain);

    Workspace &m_workspace;
    LibraryIndex &m_library;
    Shelf m_shelf = Shelf::Library;
    PaperFilter m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QList<PaperId> m_sorted; ///< the whole shelf
    QList<PaperId> m_rows;
    SearchHits m_hits;
};

} // namespace caveat
