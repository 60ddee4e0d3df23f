#include "ui/library/PaperTable.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Tones.h"
#include "ui/library/PaperModel.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace caveat {
namespace {

/// Draws progress as a bar and flags as counted symbols.
class PaperDelegate : public QStyledItemDelegate
{
public:
    PaperDelegate(const PaperModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return option.fontMetrics.height() * QSize(8, 2) + QSize(0, 8);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const Standing *standing = m_model.standing(index.row());
        if (!standing || (index.column() != PaperModel::ProgressColumn && index.column() != PaperModel::FlagsColumn))
            return;
        const auto ink = [&](Tone tone) {
            return option.state & QStyle::State_Selected ? option.palette.color(QPalette::HighlightedText)
                                                         : toneColor(tone, option.palette);
        };
        QRect room = option.rect.adjusted(3, 0, -12, 0);
        if (index.column() == PaperModel::ProgressColumn) {
            if (const Progress progress = standing->progress; progress.total > 0) {
                const QRect bar(room.left(), room.bottom() - 4, room.width() * progress.done / progress.total, 3);
                painter->fillRect(bar, ink(progress.isFinished() ? Tone::Good : Tone::Accent));
            }
            return;
        }
        const auto draw = [&](const QString &mark, int count, Tone tone) {
            painter->setPen(ink(tone));
            if (count > 0)
                painter->drawText(room, Qt::AlignVCenter, mark + u' ' + QString::number(count));
            room.setLeft(room.left() + option.fontMetrics.horizontalAdvance(u"▲ 00 "_s));
        };
        painter->save();
        for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor})
            draw(symbol(severity), standing->flags.at(static_cast<size_t>(severity)), toneOf(severity));
        draw(querySymbol(), standing->queries, Tone::Query);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == PaperModel::FlagsColumn)
            option->text.clear();
        const bool isNotStarted =
            index.column() == PaperModel::ProgressColumn
            && (!m_model.standing(index.row()) || m_model.standing(index.row())->progress.total == 0);
        if (isNotStarted || index.column() == PaperModel::FileColumn || index.column() == PaperModel::FoundColumn)
            option->palette.setColor(QPalette::Text, toneColor(Tone::Muted, option->palette));
    }

private:
    const PaperModel &m_model;
};

} // namespace

PaperTable::PaperTable(PaperModel &model) : m_model(model)
{
    setObjectName("papers"_L1);
    setAccessibleName(tr("Papers"));
    setModel(&model);
    setItemDelegate(new PaperDelegate(model, this));
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setUniformRowHeights(true);
    setWordWrap(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    sortByColumn(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    header()->setStretchLastSection(false);
    header()->setSortIndicatorClearable(true);
    header()->setSectionResizeMode(PaperModel::TitleColumn, QHeaderView::Stretch);
    constexpr std::array<double, PaperModel::ColumnCount> linesWide{0, 7.5, 3.4, 6.5, 4.4, 6.5, 0, 7};
    for (int column = PaperModel::AuthorsColumn; column < PaperModel::ColumnCount; ++column)
        header()->resizeSection(column, qRound(fontMetrics().height() * linesWide.at(column)));
    header()->resizeSection(PaperModel::FlagsColumn, 4 * fontMetrics().horizontalAdvance(u"▲ 00 "_s) + 16);
    hideColumn(PaperModel::FoundColumn);

    connect(&model, &PaperModel::modelAboutToBeReset, this, [this] {
        m_selectedBefore = selectedPapers();
        m_scrolledBefore = verticalScrollBar()->value();
    });
    connect(&model, &PaperModel::modelReset, this, &PaperTable::restoreSelection);
}

QList<PaperId> PaperTable::selectedPapers() const
{
    QList<PaperId> papers;
    for (const QItemSelectionRange &range : selectionModel()->selection())
        papers << m_model.papers().mid(range.top(), range.height());
    return papers;
}

void PaperTable::select(const PaperId &paper)
{
    if (const QModelIndex index = m_model.index(m_model.rowOf(paper), 0); !selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void PaperTable::restoreSelection()
{
    const QSet<PaperId> wanted(m_selectedBefore.cbegin(), m_selectedBefore.cend());
    const auto isWanted = [&](int row) { return wanted.contains(m_model.paperAt(row)); };
    QItemSelection selection;
    for (int first = 0; first < m_model.rowCount() && !wanted.isEmpty(); ++first) {
        int end = first;
        while (isWanted(end))
            ++end;
        if (end > first)
            selection.select(m_model.index(first, 0), m_model.index(end - 1, PaperModel::ColumnCount - 1));
        first = end;
    }
    if (!selection.isEmpty()) {
        selectionModel()->select(selection, QItemSelectionModel::Select);
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(m_scrolledBefore);
}

void PaperTable::dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &roles)
{
    // QTreeView would work out the place of every row, in sight or not.
    const QModelIndex lowest = indexAt({0, viewport()->height() - 1});
    const int first = std::max(topLeft.row(), indexAt({0, 0}).row());
    const int last = lowest.isValid() ? std::min(bottomRight.row(), lowest.row()) : bottomRight.row();
    if (first <= last)
        QTreeView::dataChanged(topLeft.siblingAtRow(first), bottomRight.siblingAtRow(last), roles);
}

void PaperTable::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(toneColor(Tone::Muted, palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     m_model.shelvedCount() > 0 ? tr("No paper matches.") : tr("There are no papers here."));
}

} // namespace caveat
