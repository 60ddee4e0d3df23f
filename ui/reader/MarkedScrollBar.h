#pragma once

#include "ui/reader/Highlights.h"

#include <QScrollBar>

namespace caveat {

/// Shows where the highlights are: pins on its left, suggestions on its right and search hits right across.
class MarkedScrollBar : public QScrollBar
{
    Q_OBJECT

public:
    struct Tick
    {
        Ink ink = Ink::Hit;
        double position = 0; ///< from 0 at the top of the document to 1 at its end
    };

    MarkedScrollBar() : QScrollBar(Qt::Vertical) {}

    void setTicks(QList<Tick> ticks);
    const QList<Tick> &ticks() const { return m_ticks; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Tick> m_ticks;
};

} // namespace caveat
