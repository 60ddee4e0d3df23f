#include "ui/charts/RadarLayout.h"

#include "core/appraisal/Wording.h"

#include <QtMath>

namespace caveat {
namespace {

constexpr qreal labelGap = 9;
constexpr qreal smallestRadius = 30;

void placeLabels(RadarLayout &layout)
{
    const QRectF ring = layout.circle.adjusted(-labelGap, -labelGap, labelGap, labelGap);
    for (qsizetype i = 0; i < layout.labels.size(); ++i) {
        RadarLayout::SpokeLabel &label = layout.labels[i];
        const qreal degrees = 360.0 * i / layout.labels.size();
        const QPointF outward = radarPoint({-1, -1, 2, 2}, degrees, 1);
        const bool upright = std::abs(outward.x()) < 0.01;
        const qreal side = upright ? 0 : std::copysign(1.0, outward.x());
        // Beside the top and bottom spokes a label is not lifted clear of the circle, or it would meet theirs.
        const qreal lift = upright ? outward.y() : 0.6 * outward.y();
        label.alignment = upright ? Qt::AlignHCenter : side > 0 ? Qt::AlignLeft : Qt::AlignRight;
        label.box.moveCenter(radarPoint(ring, degrees, 1)
                             + QPointF(side * label.box.width() / 2, lift * label.box.height() / 2));
    }
}

QRectF extentOf(const RadarLayout &layout)
{
    QRectF extent = layout.circle;
    for (const RadarLayout::SpokeLabel &label : layout.labels)
        extent |= label.box;
    return extent;
}

} // namespace

QPointF radarPoint(const QRectF &circle, qreal degrees, qreal share)
{
    const qreal angle = qDegreesToRadians(degrees);
    return circle.center() + QPointF(std::sin(angle), -std::cos(angle)) * (share * circle.width() / 2);
}

QString markedName(const SectionCounts &section)
{
    return section.tally.criticalFlags > 0 ? symbol(Severity::Critical) + u' ' + section.name : section.name;
}

RadarLayout layOutRadar(const SectionChart &chart, const QFont &font, const QRectF &area)
{
    RadarLayout layout;
    const qreal widest = 0.32 * area.width();
    for (const SectionCounts &section : chart.sections) {
        const WrappedText name(markedName(section), chartFont(font), widest);
        const WrappedText counts(metText(section), chartFont(font, 1, section.isGap() ? QFont::Normal : QFont::Bold),
                                 widest);
        const QSizeF size(std::max(name.size().width(), counts.size().width()),
                          name.size().height() + counts.size().height());
        layout.labels.append({name, counts, {QPointF(), size}});
    }

    for (int radius = qFloor(std::max(area.height() / 2, smallestRadius)); radius >= smallestRadius; --radius) {
        layout.circle = QRectF(0, 0, 2 * radius, 2 * radius);
        placeLabels(layout);
        if (const QRectF extent = extentOf(layout); extent.width() <= area.width() && extent.height() <= area.height())
            break;
    }
    layout.circle.translate(area.center() - extentOf(layout).center());
    placeLabels(layout);
    return layout;
}

} // namespace caveat
