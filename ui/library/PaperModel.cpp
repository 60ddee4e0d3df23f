#include "ui/library/PaperModel.h"

#include "core/appraisal/Tags.h"
#include "core/appraisal/Team.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/document/text/PersonNames.h"
#include "core/exchange/references/FieldText.h"
#include "ui/common/Widgets.h"

namespace caveat {
namespace {

QString shortAuthors(const QStringList &authors)
{
    QStringList names = authors.mid(0, 3);
    std::ranges::transform(names, names.begin(), familyName);
    return byline({.authors = names});
}

QString foundText(TextSources sources)
{
    const QList<std::pair<TextSource, QString>> names{{TextSource::Citation, PaperModel::tr("Citation")},
                                                      {TextSource::Abstract, PaperModel::tr("Abstract")},
                                                      {TextSource::Documents, PaperModel::tr("Full text")},
                                                      {TextSource::Notes, PaperModel::tr("Notes")}};
    QStringList found;
    for (const auto &[source, name] : names) {
        if (sources.testFlag(source))
            found << name;
    }
    return found.join(", "_L1);
}

} // namespace

PaperModel::PaperModel(Workspace &workspace, LibraryIndex &library, QObject *parent)
    : QAbstractTableModel(parent), m_workspace(workspace), m_library(library)
{
    connect(&workspace, &Workspace::changed, this, &PaperModel::follow);
    connect(&workspace, &Workspace::reloaded, this, [this] { refresh(true); });
    connect(&library, &LibraryIndex::updated, this, [this] { refresh(sortsByIndex()); });
    refresh(true);
}

void PaperModel::setShelf(Shelf shelf)
{
    m_shelf = shelf;
    refresh(true);
}

void PaperModel::setFilter(const PaperFilter &filter)
{
    m_filter = filter;
    refresh(m_sortColumn == FoundColumn);
}

void PaperModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    refresh(true);
}

void PaperModel::follow(const QList<Change> &changes)
{
    // A reviewer's work shows through the index, which says when it has caught up.
    if (std::ranges::any_of(changes, [](const Change &change) { return ownerOf(change.record).isNull(); }))
        refresh(true);
}

void PaperModel::refresh(bool sortAgain)
{
    const bool isSearching = !searchWords(m_filter.words).isEmpty();
    m_hits = isSearching ? m_library.search(m_filter.words) : SearchHits();
    if (sortAgain) {
        m_sorted = m_workspace.papers(m_shelf);
        std::vector<std::pair<std::pair<double, QString>, PaperId>> keyed;
        for (const PaperId &id : m_sortColumn < 0 ? QList<PaperId>() : m_sorted)
            keyed.emplace_back(sortKey(id), id);
        std::ranges::stable_sort(keyed, [this](const auto &a, const auto &b) {
            return m_sortOrder == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
        });
        std::ranges::transform(keyed, m_sorted.begin(), [](const auto &entry) { return entry.second; });
    }

    QList<PaperId> rows = m_sorted;
    if (m_filter != PaperFilter()) {
        rows.removeIf([&](const PaperId &id) {
            return (isSearching && !m_hits.contains(id))
                   || !m_filter.admits(m_workspace.listed(id), m_library.standing(id));
        });
    }
    if (rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (!rows.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
    emit refreshed();
}

int PaperModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int PaperModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString PaperModel::text(const PaperId &id, Column column) const
{
    const Paper &paper = m_workspace.listed(id);
    const Standing *standing = m_library.standing(id);
    switch (column) {
    case TitleColumn:
        return paper.citation.title.isEmpty() && !paper.citation.doi.isEmpty() ? paper.citation.doi
                                                                               : displayTitle(paper.citation);
    case AuthorsColumn:
        return shortAuthors(paper.citation.authors);
    case YearColumn:
        return paper.citation.year ? QString::number(*paper.citation.year) : QString();
    case TagsColumn:
        return tagNames(paper).join(", "_L1);
    case FileColumn: {
        const QList<Attachment> documents = paper.documents(paper.latestRound());
        return documents.isEmpty() ? QString() : nameOf(documents.first().format).toUpper();
    }
    case ProgressColumn:
        if (!standing)
            return u"…"_s;
        return standing->progress.total == 0
                   ? tr("Not started")
                   : tr("%1 of %2").arg(standing->progress.done).arg(standing->progress.total);
    case FlagsColumn:
        return standing ? standing->overview : QString();
    default:
        return foundText(m_hits.value(id));
    }
}

std::pair<double, QString> PaperModel::sortKey(const PaperId &id) const
{
    if (m_sortColumn != ProgressColumn && m_sortColumn != FlagsColumn) {
        const QString key =
            matchingKey(m_sortColumn == AuthorsColumn ? familyName(m_workspace.listed(id).citation.authors.value(0))
                                                      : text(id, static_cast<Column>(m_sortColumn)));
        // Empty cells go last, whichever way the rest are sorted.
        return {key.isEmpty() == (m_sortOrder == Qt::AscendingOrder), key};
    }
    const Standing *standing = m_library.standing(id);
    if (!standing || standing->progress.total == 0)
        return {-1, {}};
    if (m_sortColumn == ProgressColumn)
        return {double(standing->progress.done) / standing->progress.total, {}};
    const auto [minor, major, critical] = standing->flags;
    return {((critical * 1e3 + major) * 1e3 + minor) * 1e3 + standing->queries, {}};
}

QVariant PaperModel::data(const QModelIndex &index, int role) const
{
    const auto column = static_cast<Column>(index.column());
    const PaperId id = paperAt(index.row());
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
        return text(id, column);
    case Qt::ToolTipRole:
        return plainToolTip(column == AuthorsColumn ? m_workspace.listed(id).citation.authors.mid(0, 30).join("; "_L1)
                                                    : text(id, column));
    default:
        return {};
    }
}

QVariant PaperModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Title"),    tr("Authors"),           tr("Year"),    tr("Tags"), tr("File"),
                       tr("Answered"), tr("Flags and queries"), tr("Found in")}
        .value(section);
}

} // namespace caveat
