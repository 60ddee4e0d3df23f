#include "ui/reader/TextSelector.h"

#include "ui/reader/PageLoader.h"
#include "ui/reader/PageView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace caveat {

TextSelector::TextSelector(const PageLoader &loader, PageView &view) : QObject(&view), m_loader(loader), m_view(view)
{
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
    m_autoScroll.setInterval(16);
    connect(&m_autoScroll, &QTimer::timeout, this, &TextSelector::scrollTowardsPointer);
    connect(&view, &PageView::moved, this, &TextSelector::extend);
}

void TextSelector::clear()
{
    m_dragging = false;
    m_autoScroll.stop();
    const bool had = !m_range.isEmpty();
    m_anchor = {};
    setRange({});
    if (had)
        emit changed();
}

void TextSelector::selectSentenceAt(const PageBox &box)
{
    m_anchor = sentenceAt(m_loader.texts(), {box.pageIndex, box.rect.center()});
    setRange(m_anchor);
    emit changed();
}

bool TextSelector::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool pressed = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if ((!pressed && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) || m_view.pageCount() == 0)
        return false;
    const auto &mouse = *static_cast<QMouseEvent *>(event);
    m_pointer = mouse.position();
    if (type == QEvent::MouseMove) {
        const bool overText = m_dragging || isOverText(m_loader.texts(), m_view.pagePointAt(m_pointer));
        m_view.viewport()->setCursor(overText ? Qt::IBeamCursor : Qt::ArrowCursor);
        extend();
    } else if (mouse.button() != Qt::LeftButton) {
        return false;
    } else if (pressed) {
        press(mouse);
    } else {
        release();
    }
    return true;
}

void TextSelector::press(const QMouseEvent &event)
{
    const bool third = m_sinceDoubleClick.isValid()
                       && !m_sinceDoubleClick.hasExpired(QApplication::doubleClickInterval())
                       && (m_pointer - m_pressedAt).manhattanLength() < QApplication::startDragDistance();
    m_sinceDoubleClick.invalidate();
    m_pressedAt = m_pointer;
    if (!(event.modifiers() & Qt::ShiftModifier) || m_anchor == TextRange{}) {
        m_unit = third ? Unit::Sentence : Unit::Character;
        if (!third && event.type() == QEvent::MouseButtonDblClick) {
            m_unit = Unit::Word;
            m_sinceDoubleClick.start();
        }
        m_anchor = unitAtPointer();
    }
    m_dragging = true;
    m_autoScroll.start();
    emit dragStarted();
    extend();
}

void TextSelector::release()
{
    if (!m_dragging)
        return;
    extend();
    m_dragging = false;
    m_autoScroll.stop();
    emit changed();
}

void TextSelector::extend()
{
    if (!m_dragging)
        return;
    const TextRange unit = unitAtPointer();
    setRange({std::min(m_anchor.begin, unit.begin), std::max(m_anchor.end, unit.end)});
}

void TextSelector::scrollTowardsPointer()
{
    // The edge itself scrolls, since the pointer cannot leave a view that ends where the screen does.
    const QRectF calm = QRectF(m_view.viewport()->rect()).adjusted(0, 8, 0, -8);
    if ((m_pointer - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    const auto scroll = [](QScrollBar *bar, double position, double low, double high) {
        const double beyond = position - std::clamp(position, low, std::max(low, high));
        bar->setValue(bar->value() + qRound(std::clamp(beyond / 2, -80.0, 80.0)));
    };
    scroll(m_view.horizontalScrollBar(), m_pointer.x(), calm.left(), calm.right());
    scroll(m_view.verticalScrollBar(), m_pointer.y(), calm.top(), calm.bottom());
}

TextRange TextSelector::unitAtPointer() const
{
    const PagePoint at = m_view.pagePointAt(m_pointer);
    if (m_unit == Unit::Word)
        return wordAt(m_loader.texts(), at);
    if (m_unit == Unit::Sentence)
        return sentenceAt(m_loader.texts(), at);
    const TextPosition position = positionAt(m_loader.texts(), at);
    return {position, position};
}

void TextSelector::setRange(const TextRange &range)
{
    if (range == m_range)
        return;
    m_range = range;
    m_view.setHighlights(PageView::Layer::Selection, {{Ink::Selection, boxesOf(m_loader.texts(), range)}});
}

} // namespace caveat
