#include "ui/charts/PlotStyle.h"

#include "ui/common/Theme.h"

#include <QPainter>

#include <array>

namespace caveat {
namespace {

constexpr qreal swatchWidth = 22;
constexpr qreal swatchGap = 5;
constexpr qreal legendEntryGap = 12;

void paintSwatch(QPainter &painter, const PlotSeries &series, const QRectF &box, const QPalette &palette)
{
    painter.setPen(plotPen(series, palette));
    const QPointF centre = box.center();
    if (series.shape == PlotShape::Area) {
        painter.setBrush(plotWash(series.ink, palette));
        painter.drawRect(QRectF(box.left(), centre.y() - 4, box.width(), 8));
    } else if (series.shape == PlotShape::Points || series.shape == PlotShape::Dots) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(inkColor(series.ink, palette));
        paintPlotMark(painter, series.ink, {box.right() - 5, centre.y()}, 3.5);
    } else {
        painter.drawLine(QPointF(box.left(), centre.y()), QPointF(box.right(), centre.y()));
    }
}

} // namespace

QColor inkColor(PlotInk ink, const QPalette &palette)
{
    static constexpr std::array tones{Tone::Major, Tone::Accent, Tone::Muted};
    return toneColor(tones.at(static_cast<size_t>(ink)), palette);
}

QPen plotPen(const PlotSeries &series, const QPalette &palette)
{
    static const std::array<QList<qreal>, 4> dashes{{{}, {3.5, 2}, {1, 1.8}, {5, 1.8, 1, 1.8}}};
    const qreal width = series.shape == PlotShape::Line ? 2 : 1.2;
    QPen pen(inkColor(series.ink, palette), width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    // Qt Charts draws a solid line a segment at a time, which leaves gaps between flat ends.
    if (series.stroke == PlotStroke::Solid)
        pen.setCapStyle(Qt::RoundCap);
    else
        pen.setDashPattern(dashes.at(static_cast<size_t>(series.stroke)));
    return pen;
}

QColor plotWash(PlotInk ink, const QPalette &palette)
{
    QColor wash = inkColor(ink, palette);
    wash.setAlphaF(0.22F);
    return wash;
}

void paintPlotMark(QPainter &painter, PlotInk ink, QPointF centre, qreal radius)
{
    const QRectF box(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    if (ink == PlotInk::Baseline)
        painter.drawRect(box);
    else
        painter.drawEllipse(box);
}

PlotLegend::PlotLegend(const QList<PlotSeries> &series, const QFont &font, qreal width) : m_font(font)
{
    const QFontMetricsF metrics(font);
    QPointF next;
    for (const PlotSeries &one : series) {
        if (one.name.isEmpty())
            continue;
        const QSizeF size(swatchWidth + swatchGap + metrics.horizontalAdvance(one.name), metrics.height() + 1);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height()};
        m_entries.append({one, {next, size}});
        m_height = next.y() + size.height();
        next.rx() += size.width() + legendEntryGap;
    }
}

void PlotLegend::paint(QPainter &painter, QPointF topLeft, const QPalette &palette) const
{
    painter.setFont(m_font);
    for (const Entry &entry : m_entries) {
        const QRectF box = entry.box.translated(topLeft);
        paintSwatch(painter, entry.series, {box.topLeft(), QSizeF(swatchWidth, box.height())}, palette);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(box.adjusted(swatchWidth + swatchGap, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         entry.series.name);
    }
}

} // namespace caveat
