#include "ui/reader/MarkedScrollBar.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace caveat {

namespace {

QRect tickRect(const QRect &groove, const MarkedScrollBar::Tick &tick)
{
    const bool current =
        tick.ink == Ink::PinnedHere || tick.ink == Ink::SuggestedCurrent || tick.ink == Ink::CurrentHit;
    const int height = current ? 5 : 2;
    QRect rect(groove.left() + 1, groove.top() + qRound(tick.position * (groove.height() - height)), groove.width() - 2,
               height);
    if (tick.ink == Ink::Pinned || tick.ink == Ink::PinnedHere)
        rect.setRight(rect.center().x());
    else if (tick.ink == Ink::Suggested || tick.ink == Ink::SuggestedCurrent)
        rect.setLeft(rect.center().x() + 1);
    return rect;
}

} // namespace

void MarkedScrollBar::setTicks(QList<Tick> ticks)
{
    m_ticks = std::move(ticks);
    update();
}

void MarkedScrollBar::paintEvent(QPaintEvent *event)
{
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
    QPainter painter(this);
    QRect last;
    for (const Tick &tick : std::as_const(m_ticks)) {
        // Thousands of hits may share a row of pixels.
        if (const QRect rect = tickRect(groove, tick); rect != std::exchange(last, rect))
            painter.fillRect(rect, inkColor(tick.ink));
    }
}

} // namespace caveat
