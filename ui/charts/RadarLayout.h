#pragma once

#include "core/report/SectionChart.h"
#include "ui/charts/ChartFrame.h"

namespace caveat {

/// Where the circle of a radar and its labels go. Qt Charts would elide or hide the labels that it finds no room for.
struct RadarLayout
{
    struct SpokeLabel
    {
        WrappedText name;
        WrappedText counts;
        QRectF box;
        Qt::AlignmentFlag alignment = Qt::AlignHCenter;
    };

    QRectF circle;
    QList<SpokeLabel> labels;
};

/// The largest circle that leaves every label inside `area`.
RadarLayout layOutRadar(const SectionChart &chart, const QFont &font, const QRectF &area);

/// The point `share` of the way out from the centre, `degrees` clockwise from the top.
QPointF radarPoint(const QRectF &circle, qreal degrees, qreal share);

/// The section's name, after the critical symbol if it has such a flag.
QString markedName(const SectionCounts &section);

} // namespace caveat
