#pragma once

#include "core/stats/predictions/Plot.h"

#include <QFont>
#include <QPalette>
#include <QPen>

class QPainter;

namespace caveat {

/// Blue and orange, which stay apart for colour-blind readers, and grey for guides.
QColor inkColor(PlotInk ink, const QPalette &palette);
QPen plotPen(const PlotSeries &series, const QPalette &palette);
/// The faint fill of an area.
QColor plotWash(PlotInk ink, const QPalette &palette);

/// A square for the baseline and a circle otherwise.
void paintPlotMark(QPainter &painter, PlotInk ink, QPointF centre, qreal radius);

/// The named series in rows that wrap, as plain text.
class PlotLegend
{
public:
    PlotLegend(const QList<PlotSeries> &series, const QFont &font, qreal width);

    qreal height() const { return m_height; }
    void paint(QPainter &painter, QPointF topLeft, const QPalette &palette) const;

private:
    struct Entry
    {
        PlotSeries series;
        QRectF box;
    };

    QFont m_font;
    QList<Entry> m_entries;
    qreal m_height = 0;
};

} // namespace caveat
