#include "ui/reader/AreaSelector.h"

#include "ui/reader/PageView.h"

#include <QApplication>
#include <QMouseEvent>

namespace caveat {

AreaSelector::AreaSelector(PageView &view) : QObject(&view), m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

void AreaSelector::setArmed(bool armed)
{
    if (std::exchange(m_armed, armed) == armed)
        return;
    m_corner.reset();
    m_view.setHighlights(PageView::Layer::Selection, {});
    m_view.viewport()->setCursor(armed ? Qt::CrossCursor : Qt::ArrowCursor);
    emit armedChanged(armed);
}

bool AreaSelector::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_armed)
        return false;
    if (watched != &m_view)
        return m_view.pageCount() > 0 && takeMouse(event);
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        setArmed(false);
    return true;
}

bool AreaSelector::takeMouse(QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool pressed = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!pressed && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto &mouse = *static_cast<QMouseEvent *>(event);
    if (pressed && mouse.button() == Qt::LeftButton)
        m_corner = m_view.pagePointAt(mouse.position());
    if (!m_corner)
        return true;
    const PageBox area = areaTo(mouse.position());
    m_view.setHighlights(PageView::Layer::Selection, {{Ink::Area, {area}}});
    if (type != QEvent::MouseButtonRelease)
        return true;
    m_corner.reset();
    m_view.setHighlights(PageView::Layer::Selection, {});
    const QSizeF drawn = m_view.rectOf(area).size();
    if (std::min(drawn.width(), drawn.height()) >= QApplication::startDragDistance()) {
        setArmed(false);
        emit selected(area);
    }
    return true;
}

PageBox AreaSelector::areaTo(QPointF pointer) const
{
    const QRectF whole(0, 0, 1, 1);
    const QRectF page = m_view.rectOf({m_corner->pageIndex, whole});
    const QPointF corner((pointer.x() - page.left()) / page.width(), (pointer.y() - page.top()) / page.height());
    return {m_corner->pageIndex, QRectF(m_corner->point, corner).normalized() & whole};
}

} // namespace caveat
