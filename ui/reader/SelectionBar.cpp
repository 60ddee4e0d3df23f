#include "ui/reader/SelectionBar.h"

#include "core/base/Literals.h"
#include "ui/reader/PageView.h"

#include <QActionEvent>
#include <QHBoxLayout>
#include <QToolButton>

namespace caveat {

SelectionBar::SelectionBar(PageView &view) : QFrame(view.viewport()), m_view(view)
{
    setObjectName("selectionBar"_L1);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(2);
    connect(&view, &PageView::moved, this, &SelectionBar::follow);
    hide();
}

void SelectionBar::offer()
{
    m_offered = true;
    follow();
}

void SelectionBar::withdraw()
{
    m_offered = false;
    hide();
}

void SelectionBar::actionEvent(QActionEvent *event)
{
    QAction *action = event->action();
    if (event->type() == QEvent::ActionAdded) {
        auto *button = new QToolButton(this);
        button->setDefaultAction(action);
        button->setObjectName(action->objectName());
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(button);
        connect(action, &QAction::triggered, this, &SelectionBar::withdraw);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
        connect(action, &QObject::destroyed, button, &QObject::deleteLater);
        button->setVisible(action->isVisible());
    }
}

void SelectionBar::follow()
{
    const QList<Highlight> &selection = m_view.highlights(PageView::Layer::Selection);
    const QRect view = m_view.viewport()->rect();
    QRect first;
    QRect last;
    if (m_offered && !selection.isEmpty()) {
        for (const PageBox &box : selection.first().boxes) {
            if (const QRect line = m_view.rectOf(box).toRect(); line.intersects(view)) {
                first = first.isNull() ? line : first;
                last = line;
            }
        }
    }
    setVisible(!last.isNull());
    if (last.isNull())
        return;
    adjustSize();
    constexpr int gap = 6;
    const bool roomBelow = last.bottom() + gap + height() <= view.bottom();
    const int y = roomBelow ? last.bottom() + gap : std::max(first.top() - gap - height(), gap);
    const int x = (roomBelow ? last.right() : first.left()) - width() / 2;
    move(std::max(std::min(x, view.right() - gap - width()), gap), y);
}

} // namespace caveat
