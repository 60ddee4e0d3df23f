#pragma once

#include "core/document/PageText.h"

#include <QObject>

namespace caveat {

class PageView;

/// Once armed, turns the next drag in a view into a rectangle on one page.
class AreaSelector : public QObject
{
    Q_OBJECT

public:
    /// Make it after the TextSelector, so that it sees the mouse first.
    explicit AreaSelector(PageView &view);

    void setArmed(bool armed);

signals:
    void armedChanged(bool armed);
    void selected(const caveat::PageBox &area);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool takeMouse(QEvent *event);
    PageBox areaTo(QPointF pointer) const;

    PageView &m_view;
    bool m_armed = false;
    std::optional<PagePoint> m_corner;
};

} // namespace caveat
