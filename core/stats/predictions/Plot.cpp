#include "core/stats/predictions/Plot.h"

#include "core/stats/predictions/FigureText.h"

namespace caveat {
namespace {

/// 1, 2 or 5 times a power of ten, giving three to seven steps.
double tickStep(double range)
{
    const double power = std::pow(10, std::floor(std::log10(range / 6)));
    for (const double factor : {1, 2, 5}) {
        if (range / (factor * power) <= 6.5)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

PlotAxis axisOver(const QString &title, double min, double max, TickStyle style)
{
    if (const double size = std::max(std::abs(min), std::abs(max)); max - min <= std::max(1e-9 * size, 1e-12)) {
        const double room = std::max(0.1 * size, 1.0);
        return axisOver(title, min - room, max + room, style);
    }
    const double step = tickStep(max - min);
    const auto first = static_cast<qint64>(std::floor(min / step + 1e-9));
    const auto last = static_cast<qint64>(std::ceil(max / step - 1e-9));
    PlotAxis axis{title, static_cast<double>(first) * step, static_cast<double>(last) * step, {}};
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    for (qint64 i = first; i <= last; ++i) {
        const double value = static_cast<double>(i) * step;
        axis.ticks.append({value, style == TickStyle::Percent ? riskText(value) : figureText(value, decimals)});
    }
    return axis;
}

QList<QPolygonF> clippedTo(const PlotAxis &y, const QPolygonF &line)
{
    const auto isInside = [&y](QPointF point) { return point.y() >= y.min && point.y() <= y.max; };
    const auto onEdge = [&y](QPointF inside, QPointF outside) {
        const double edge = std::clamp(outside.y(), y.min, y.max);
        return QPointF(std::lerp(inside.x(), outside.x(), (edge - inside.y()) / (outside.y() - inside.y())), edge);
    };
    QList<QPolygonF> parts;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const bool wasInside = i > 0 && isInside(line[i - 1]);
        if (isInside(line[i])) {
            if (!wasInside)
                parts.append(i > 0 ? QPolygonF({onEdge(line[i], line[i - 1])}) : QPolygonF());
            parts.last() << line[i];
        } else if (wasInside) {
            parts.last() << onEdge(line[i - 1], line[i]);
        }
    }
    return parts;
}

void ThinnedLine::add(QPointF point)
{
    constexpr double pixel = 1.0 / 300;
    if (!m_kept.isEmpty() && (point - m_kept.last()).manhattanLength() < pixel) {
        m_skipped = point;
        return;
    }
    // A long step keeps the corner from which it starts.
    if (m_skipped && (point - *m_skipped).manhattanLength() >= pixel)
        m_kept << *m_skipped;
    m_kept << point;
    m_skipped.reset();
}

QPolygonF ThinnedLine::finish()
{
    if (m_skipped)
        m_kept << *m_skipped;
    return m_kept;
}

} // namespace caveat
