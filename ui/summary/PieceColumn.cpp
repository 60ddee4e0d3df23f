#include "ui/summary/PieceColumn.h"

#include <QVBoxLayout>

namespace caveat {

PieceColumn::PieceColumn() : m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(0, 0, 8, 8);
    m_layout->setSpacing(8);
    m_layout->addStretch(1);
}

void PieceColumn::setPieces(const QList<ColumnPiece> &pieces, int atOnce)
{
    QList<Slot> old = std::exchange(m_slots, {});
    for (const ColumnPiece &piece : pieces) {
        const auto same =
            std::ranges::find_if(old, [&](const Slot &s) { return s.widget && s.piece.key == piece.key; });
        m_slots.append({piece, same == old.end() ? nullptr : std::exchange(same->widget, nullptr)});
    }
    for (const Slot &slot : std::as_const(old)) {
        if (slot.widget)
            discard(slot.widget);
    }
    makeSome(atOnce);
}

bool PieceColumn::isComplete() const
{
    return std::ranges::all_of(m_slots, &Slot::widget);
}

void PieceColumn::discard(QWidget *widget)
{
    // Hiding the widget with the focus would pass the focus on, and scroll to wherever it went.
    if (widget->isAncestorOf(window()->focusWidget()))
        setFocus();
    m_layout->removeWidget(widget);
    widget->hide();
    widget->deleteLater();
}

void PieceColumn::makeSome(int most)
{
    // Showing a widget lays the whole column out again; once for all of them is enough.
    m_layout->setEnabled(false);
    int index = 0;
    for (Slot &slot : m_slots) {
        if (!slot.widget && most-- > 0)
            slot.widget = slot.piece.make();
        if (!slot.widget)
            continue;
        if (m_layout->itemAt(index)->widget() != slot.widget) {
            m_layout->removeWidget(slot.widget);
            m_layout->insertWidget(index, slot.widget);
            slot.widget->show();
        }
        ++index;
    }
    m_layout->setEnabled(true);
    m_layout->activate();
    if (isComplete())
        orderTabs();
}

void PieceColumn::orderTabs()
{
    QWidget *previous = nullptr;
    for (const Slot &slot : std::as_const(m_slots)) {
        for (QWidget *control : slot.widget->findChildren<QWidget *>()) {
            if (!(control->focusPolicy() & Qt::TabFocus) || control->focusProxy() || control->window() != window())
                continue;
            if (previous)
                setTabOrder(previous, control);
            previous = control;
        }
    }
}

} // namespace caveat
