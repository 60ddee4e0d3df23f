#include "ui/appraise/OutlineDelegate.h"

#include "ui/common/Theme.h"

#include <QPainter>
#include <QtMath>

namespace caveat {

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 6};
}

void OutlineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &given, const QModelIndex &index) const
{
    QStyleOptionViewItem option = given;
    initStyleOption(&option, index);
    const QString text = std::exchange(option.text, {});
    option.features.setFlag(QStyleOptionViewItem::HasDisplay, false);
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    if (text.isEmpty())
        return;

    const QRect room = option.rect.adjusted(3, 0, -3, 0);
    const QString key = option.font.key() + QString::number(room.width()) + u' ' + text;
    if (!m_shaped.contains(key)) {
        auto *made = new QStaticText(option.fontMetrics.elidedText(text, option.textElideMode, room.width()));
        made->setTextFormat(Qt::PlainText);
        made->prepare({}, option.font);
        m_shaped.insert(key, made);
    }
    const QStaticText &shaped = *m_shaped.object(key);
    const QSize size(qCeil(shaped.size().width()), option.fontMetrics.height());
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    painter->setFont(option.font);
    painter->setPen(
        option.palette.color(option.state & QStyle::State_Selected ? QPalette::HighlightedText : QPalette::Text));
    painter->drawStaticText(QStyle::alignedRect(option.direction, option.displayAlignment, size, room).topLeft(),
                            shaped);
    painter->restore();
}

void OutlineDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (const QVariant tone = index.data(toneRole); tone.isValid())
        option->palette.setColor(QPalette::Text, toneColor(static_cast<Tone>(tone.toInt()), option->palette));
    if (index.column() != NameColumn) {
        option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
        option->textElideMode = Qt::ElideNone;
    }
}

} // namespace caveat
