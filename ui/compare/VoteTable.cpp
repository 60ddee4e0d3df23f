#include "ui/compare/VoteTable.h"

#include "core/base/Literals.h"
#include "ui/common/Tones.h"
#include "ui/common/Widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace caveat {
namespace {

enum VoteRole { ToneRole = Qt::UserRole, AnnotatedRole, DisputedRole };

/// "Probably yes" as "PY" where there is no room for it: cut short it would look like "Probably no".
QString shortened(const QString &label, const QFontMetrics &metrics, int width)
{
    const QStringList words = label.split(u' ', Qt::SkipEmptyParts);
    if (metrics.horizontalAdvance(label) <= width || words.size() < 2)
        return metrics.elidedText(label, Qt::ElideRight, width);
    QString initials;
    for (const QString &word : words)
        initials += word.front().toUpper();
    return initials;
}

class VoteDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect,
                              toneBackground(Tone::Accent, option.palette).darker(isDark(option.palette) ? 90 : 104));
        painter->setPen(option.palette.color(QPalette::Midlight));
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        if (index.column() == index.model()->columnCount() - 1)
            painter->drawLine(option.rect.topLeft(), option.rect.bottomLeft());
        if (index.column() == 0 && selected)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              toneColor(Tone::Accent, option.palette));
        index.column() == 0 ? paintItem(*painter, option, index) : paintVote(*painter, option, index);
        painter->restore();
    }

private:
    static void paintItem(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        QFont font = option.font;
        font.setBold(index.data(DisputedRole).toBool());
        painter.setFont(font);
        painter.setPen(font.bold() ? option.palette.color(QPalette::Text) : toneColor(Tone::Muted, option.palette));
        const QRect room = option.rect.adjusted(12, 0, -4, 0);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room.width()));
    }

    static void paintVote(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        const QRectF chip = QRectF(option.rect).adjusted(3.5, 5.5, -3.5, -6.5);
        QColor ink = toneColor(Tone::Muted, option.palette);
        painter.setRenderHint(QPainter::Antialiasing);
        if (const QVariant shade = index.data(ToneRole); shade.isValid()) {
            const auto tone = static_cast<Tone>(shade.toInt());
            const bool agreed = index.column() == index.model()->columnCount() - 1;
            ink = toneColor(tone, option.palette);
            QColor edge = ink;
            edge.setAlphaF(0.35F);
            painter.setPen(edge);
            painter.setBrush(agreed ? ink : toneBackground(tone, option.palette));
            painter.drawRoundedRect(chip, 4, 4);
            ink = agreed ? option.palette.color(QPalette::Base) : ink;
        }
        painter.setPen(ink);
        painter.drawText(chip, Qt::AlignCenter,
                         shortened(index.data().toString(), option.fontMetrics, qRound(chip.width()) - 2));
        if (index.data(AnnotatedRole).toBool()) {
            painter.setBrush(ink);
            painter.drawEllipse(chip.topRight() + QPointF(-4.5, 4.5), 1.5, 1.5);
        }
    }
};

} // namespace

class VoteTable::Model : public QAbstractTableModel
{
public:
    Model(const Discussion &discussion, QObject *parent) : QAbstractTableModel(parent), m_discussion(discussion) {}

    void refresh()
    {
        beginResetModel();
        const Comparison &comparison = m_discussion.comparison();
        m_checklist = comparison.checklist;
        items = comparison.mostDisputedFirst();
        m_headers = {VoteTable::tr("Item, most disputed first")};
        for (const Reviewer &reviewer : comparison.reviewers)
            m_headers << m_discussion.nameOf(reviewer.id);
        m_headers << VoteTable::tr("Consensus");
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(items.size());
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical)
            return {};
        if (role == Qt::ToolTipRole)
            return plainToolTip(m_headers.value(section));
        // A name has two lines, and the tooltip has the rest.
        const QString name = m_headers.value(section);
        const bool isLong = section > 0 && name.count(u' ') > 1 && name.size() > 20;
        return role != Qt::DisplayRole ? QVariant() : isLong ? QString(name.section(u' ', 0, 1) + u'…') : name;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const ComparedItem &compared = items.at(index.row());
        if (index.column() > 0)
            return voteData(compared.votes.value(index.column() - 1, compared.consensus), role);
        if (role == DisputedRole)
            return compared.isDisputed() || compared.hasConflict();
        if (role == Qt::ToolTipRole)
            return plainToolTip(compared.item->question);
        return role == Qt::DisplayRole ? m_checklist->itemLabel(*compared.item) : QVariant();
    }

    QList<ComparedItem> items;

private:
    static QVariant voteData(const Vote &vote, int role)
    {
        const bool inConflict = !vote.versions.isEmpty();
        const QString label = inConflict ? VoteTable::tr("Conflict") : vote.option ? vote.option->label : QString();
        const QString words = !label.isEmpty() ? label
                              : vote.applies   ? VoteTable::tr("Not answered")
                                               : VoteTable::tr("Switched off");
        switch (role) {
        case Qt::DisplayRole:
            return label.isEmpty() && vote.applies ? u"–"_s : label;
        case Qt::AccessibleTextRole:
            return words;
        case Qt::ToolTipRole:
            return plainToolTip((words + u'\n' + vote.answer.note).trimmed());
        case ToneRole:
            return label.isEmpty() ? QVariant()
                                   : static_cast<int>(inConflict ? Tone::Accent : toneOf(vote.option->meaning));
        case AnnotatedRole:
            return !vote.answer.note.isEmpty() || !vote.answer.quotes.isEmpty();
        default:
            return {};
        }
    }

    const Discussion &m_discussion;
    ChecklistPtr m_checklist;
    QStringList m_headers;
};

VoteTable::VoteTable(const Discussion &discussion) : m_model(new Model(discussion, this))
{
    setObjectName("votes"_L1);
    setAccessibleName(tr("Answers of each reviewer"));
    setModel(m_model);
    setItemDelegate(new VoteDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 4);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignCenter | Qt::Alignment(Qt::TextWordWrap));
    horizontalHeader()->setFixedHeight(fontMetrics().height() * 2 + 12);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &VoteTable::currentItemChanged);
}

void VoteTable::refresh()
{
    const ItemId current = currentItem();
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_model->refresh();
    fitColumns();
    const auto found = std::ranges::find(m_model->items, current, [](const ComparedItem &c) { return c.item->id; });
    const int row = found == m_model->items.end() ? 0 : static_cast<int>(found - m_model->items.begin());
    verticalScrollBar()->setValue(scrolled.y());
    setCurrentIndex(m_model->index(row, 0));
    horizontalScrollBar()->setValue(scrolled.x());
}

ItemId VoteTable::currentItem() const
{
    return currentIndex().isValid() ? m_model->items.at(currentIndex().row()).item->id : ItemId();
}

void VoteTable::fitColumns()
{
    const int voters = m_model->columnCount({}) - 1;
    const int line = fontMetrics().height();
    if (voters < 1)
        return;
    const int each = std::clamp((viewport()->width() - 15 * line) / voters, 4 * line, 9 * line);
    const int last = std::max(each, fontMetrics().horizontalAdvance(tr("Consensus")) + line);
    for (int column = 1; column <= voters; ++column)
        setColumnWidth(column, column == voters ? last : each);
    setColumnWidth(0, std::max(11 * line, viewport()->width() - (voters - 1) * each - last));
}

void VoteTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void VoteTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() < Qt::Key_1 || event->key() > Qt::Key_9)
        QTableView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit optionTyped(event->key() - Qt::Key_1);
}

} // namespace caveat
