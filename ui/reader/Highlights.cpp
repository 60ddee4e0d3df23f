#include "ui/reader/Highlights.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>

namespace caveat {

namespace {

enum class Edge { None, Underline, DashedUnderline, Outline, Frame };

struct InkStyle
{
    QRgb strong;
    QRgb wash;
    Edge edge;
};

const InkStyle &styleOf(Ink ink)
{
    static constexpr std::array<InkStyle, 9> styles{{
        {0x0f8a7a, 0xffffff, Edge::Frame},
        {0x3584e4, 0xffffff, Edge::DashedUnderline},
        {0x1c71d8, 0xe2efff, Edge::Underline},
        {0xd9a400, 0xfff4b0, Edge::None},
        {0xb98300, 0xffe45c, Edge::Outline},
        {0x0f8a7a, 0xc8f0e6, Edge::Underline},
        {0xc04ac0, 0xf7d0f7, Edge::None},
        {0xa020a0, 0xf0a8f0, Edge::Outline},
        {0x1c71d8, 0xadd0ff, Edge::None},
    }};
    return styles.at(static_cast<size_t>(ink));
}

QRect washOf(const QRectF &line, double margin)
{
    const double grown = margin + std::min(0.08 * std::min(line.width(), line.height()), 4.0);
    return line.adjusted(-grown, -grown, grown, grown).toRect();
}

/// One outline for a passage, so that lines that touch are not ruled apart.
QPainterPath outlineOf(const QList<QRectF> &lines, double margin)
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const QRectF &line : lines)
        shape.addRect(washOf(line, margin));
    return shape.simplified();
}

/// Inks would mix to mud, so each spot gets one. Search hits alone tint what lies under them.
void paintWashes(QPainter &painter, const QList<InkedLines> &topFirst)
{
    QRegion inked;
    for (const InkedLines &passage : topFirst) {
        QRegion wash;
        for (const QRectF &line : passage.lines)
            wash += washOf(line, 0);
        for (const QRect &rect : wash - inked)
            painter.fillRect(rect, QColor::fromRgb(styleOf(passage.ink).wash));
        if (passage.ink != Ink::Hit)
            inked += wash;
    }
}

void paintEdge(QPainter &painter, const InkedLines &passage)
{
    const Edge edge = styleOf(passage.ink).edge;
    if (edge == Edge::Frame) {
        painter.setPen(QPen(inkColor(passage.ink), 2));
        for (const QRectF &area : passage.lines)
            painter.drawRect(area.toRect());
    } else if (edge == Edge::Outline) {
        painter.strokePath(outlineOf(passage.lines, 0).translated(-0.5, -0.5), QPen(inkColor(passage.ink), 1));
    } else if (edge != Edge::None) {
        const Qt::PenStyle dashes = edge == Edge::Underline ? Qt::SolidLine : Qt::DashLine;
        painter.setPen(QPen(inkColor(passage.ink), 1.25, dashes, Qt::FlatCap));
        for (const QRectF &line : passage.lines) {
            const double y = std::round(line.bottom()) - 0.5;
            const bool sideways = line.height() > 3 * line.width();
            painter.drawLine(sideways ? QLineF(line.topRight(), line.bottomRight())
                                      : QLineF(line.left(), y, line.right(), y));
        }
    }
}

} // namespace

QColor inkColor(Ink ink)
{
    return QColor::fromRgb(styleOf(ink).strong);
}

void paintHighlights(QPainter &painter, QList<InkedLines> passages)
{
    std::ranges::sort(passages, std::greater(), &InkedLines::ink);
    painter.save();
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    paintWashes(painter, passages);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::Antialiasing);
    std::ranges::reverse(passages);
    for (const InkedLines &passage : std::as_const(passages))
        paintEdge(painter, passage);
    painter.restore();
}

void paintEmphasis(QPainter &painter, const QList<QRectF> &lines, double strength)
{
    QColor glow = inkColor(Ink::SuggestedCurrent);
    glow.setAlphaF(float(0.7 * strength));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outlineOf(lines, 2), QPen(glow, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace caveat
