#include "ui/reader/Highlights.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace caveat {

namespace {

enum class Edge { None, Underline, DashedUnderline, Outline };

struct InkStyle
{
    QRgb strong;
    QRgb wash;
    Edge edge;
};

const InkStyle &styleOf(Ink ink)
{
    static constexpr std::array<InkStyle, 7> styles{{
        {0x3584e4, 0xffffff, Edge::DashedUnderline},
        {0x1c71d8, 0xe2efff, Edge::Underline},
        {0xd9a400, 0xfff4b0, Edge::None},
        {0xb98300, 0xffe45c, Edge::Outline},
        {0xc04ac0, 0xf7d0f7, Edge::None},
        {0xa020a0, 0xf0a8f0, Edge::Outline},
        {0x1c71d8, 0xadd0ff, Edge::None},
    }};
    return styles.at(static_cast<size_t>(ink));
}

/// One shape for a passage, so that lines that touch are neither inked twice nor ruled apart.
QPainterPath shapeOf(const QList<QRectF> &lines, double margin)
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const QRectF &line : lines) {
        const double grown = margin + 0.08 * std::min(line.width(), line.height());
        shape.addRect(line.adjusted(-grown, -grown, grown, grown).toRect());
    }
    return shape;
}

} // namespace

QColor inkColor(Ink ink)
{
    return QColor::fromRgb(styleOf(ink).strong);
}

void paintHighlight(QPainter &painter, Ink ink, const QList<QRectF> &lines)
{
    const InkStyle &style = styleOf(ink);
    const QPainterPath shape = shapeOf(lines, style.edge == Edge::Outline ? 1 : 0);
    painter.save();
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillPath(shape, QColor::fromRgb(style.wash));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::Antialiasing);
    if (style.edge == Edge::Outline) {
        painter.strokePath(shape.simplified().translated(0.5, 0.5), QPen(inkColor(ink), 1));
    } else if (style.edge != Edge::None) {
        const Qt::PenStyle dashes = style.edge == Edge::Underline ? Qt::SolidLine : Qt::DashLine;
        painter.setPen(QPen(inkColor(ink), 1.25, dashes, Qt::FlatCap));
        for (const QRectF &line : lines) {
            const double y = std::round(line.bottom()) - 0.5;
            const bool sideways = line.height() > 3 * line.width();
            painter.drawLine(sideways ? QLineF(line.topRight(), line.bottomRight())
                                      : QLineF(line.left(), y, line.right(), y));
        }
    }
    painter.restore();
}

void paintEmphasis(QPainter &painter, const QList<QRectF> &lines, double strength)
{
    QColor glow = inkColor(Ink::SuggestedCurrent);
    glow.setAlphaF(float(0.7 * strength));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(shapeOf(lines, 3).simplified(), QPen(glow, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace caveat
