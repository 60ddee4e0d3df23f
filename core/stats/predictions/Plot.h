#pragma once

#include <QList>
#include <QPolygonF>

namespace caveat {

/// What a colour stands for.
enum class PlotInk { Baseline, New, Guide };
/// Series differ by stroke as well as by ink, so that a plot survives greyscale.
enum class PlotStroke { Solid, Dashed, Dotted, DashDotted };
enum class PlotShape {
    Line,
    Hairline,
    Area,   ///< closed outlines, filled
    Points, ///< large marks
    Dots,   ///< small marks, for many
};

struct PlotSeries
{
    QString name; ///< plain text; empty to stay out of the legend
    PlotInk ink = PlotInk::New;
    PlotStroke stroke = PlotStroke::Solid;
    PlotShape shape = PlotShape::Line;
    QList<QPolygonF> paths; ///< inside the axes
};

struct PlotAxis
{
    struct Tick
    {
        double value = 0;
        QString text;
    };

    QString title;
    double min = 0;
    double max = 1;
    QList<Tick> ticks;
};

/// A figure as plain data, thinned so that its size does not grow with the number of patients.
struct Plot
{
    QString title;
    QString howToRead;
    PlotAxis x;
    PlotAxis y;
    QList<PlotSeries> series;
    QString whyEmpty; ///< set if the data allow no such plot
};

/// Where a threshold lies on a plot.
struct PlotMarks
{
    struct Point
    {
        PlotInk ink = PlotInk::New;
        QPointF at;
    };

    std::optional<double> x;
    std::optional<double> y;
    QList<Point> points;
    QString caption; ///< for a saved plot, which has no slider beside it
};

enum class TickStyle { Number, Percent };
/// An axis with round ends that covers the range.
PlotAxis axisOver(const QString &title, double min, double max, TickStyle style = TickStyle::Number);

/// The parts of a line that lie within the axis, as SVG drawings are not clipped.
QList<QPolygonF> clippedTo(const PlotAxis &y, const QPolygonF &line);

/// Gathers a line on axes from 0 to 1, leaving out points that lie within about a pixel of the last one kept.
class ThinnedLine
{
public:
    void add(QPointF point);
    QPolygonF finish();

private:
    QPolygonF m_kept;
    std::optional<QPointF> m_skipped;
};

} // namespace caveat
