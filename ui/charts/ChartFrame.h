#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

#include <functional>

class QPainter;

namespace caveat {

/// Plain text broken into lines, so that nothing is ever elided.
class WrappedText
{
public:
    WrappedText(const QString &text, const QFont &font, qreal maxWidth);

    QSizeF size() const { return m_size; }
    /// From the top of `box`, in the painter's pen.
    void paint(QPainter &painter, const QRectF &box, Qt::AlignmentFlag alignment = Qt::AlignLeft) const;

private:
    QFont m_font;
    QStringList m_lines;
    QSizeF m_size{0, 0};
};

/// `font` at a multiple of its size, in whole pixels, which is all that an SVG file keeps.
QFont chartFont(const QFont &font, qreal scale = 1, QFont::Weight weight = QFont::Normal);

struct LegendEntry
{
    QString text;
    std::function<void(QPainter &, const QRectF &)> paintSwatch;
};

/// The title above a chart and the legend below it.
class ChartFrame
{
public:
    ChartFrame(const QString &title, const QList<LegendEntry> &legend, const QFont &font, qreal width);

    /// The height that the two take up.
    qreal height() const;
    /// What is left of a chart of that height.
    QRectF inside(qreal chartHeight) const;
    void paint(QPainter &painter, qreal chartHeight, const QColor &ink) const;

private:
    struct PlacedEntry
    {
        LegendEntry entry;
        WrappedText text;
        QPointF at;
    };

    qreal m_width;
    WrappedText m_title;
    QList<PlacedEntry> m_legend;
    qreal m_legendHeight = 0;
};

/// The key to the symbol that marks a section with a critical flag.
LegendEntry criticalLegendEntry(const QColor &color);

} // namespace caveat
