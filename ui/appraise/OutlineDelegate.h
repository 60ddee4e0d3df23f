#pragma once

#include <QCache>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace caveat {

enum OutlineColumn { NameColumn, MarkColumn, CountColumn };

/// Gives the outline's rows some air, and colours a cell by its tone in whatever palette is current.
class OutlineDelegate : public QStyledItemDelegate
{
public:
    static constexpr int toneRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &given, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    /// The style would shape each text three times, in every row, whenever a section unfolds.
    mutable QCache<QString, QStaticText> m_shaped{500};
};

} // namespace caveat
