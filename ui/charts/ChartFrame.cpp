#include "ui/charts/ChartFrame.h"

#include "core/appraisal/Wording.h"
#include "core/base/Tr.h"

#include <QPainter>
#include <QTextLayout>

namespace caveat {
namespace {

constexpr qreal frameMargin = 8;
constexpr qreal swatchWidth = 18;
constexpr qreal swatchAndGap = swatchWidth + 5;

} // namespace

WrappedText::WrappedText(const QString &text, const QFont &font, qreal maxWidth) : m_font(font)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text.simplified(), font);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(maxWidth);
        m_lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        m_size.rwidth() = std::max(m_size.width(), line.naturalTextWidth());
        m_size.rheight() += QFontMetricsF(font).height();
    }
    layout.endLayout();
}

void WrappedText::paint(QPainter &painter, const QRectF &box, Qt::AlignmentFlag alignment) const
{
    const QFontMetricsF metrics(m_font);
    const qreal share = alignment == Qt::AlignRight ? 1 : alignment == Qt::AlignHCenter ? 0.5 : 0;
    painter.setFont(m_font);
    qreal baseline = box.top() + metrics.ascent();
    for (const QString &line : m_lines) {
        painter.drawText(QPointF(box.left() + share * (box.width() - metrics.horizontalAdvance(line)), baseline), line);
        baseline += metrics.height();
    }
}

QFont chartFont(const QFont &font, qreal scale, QFont::Weight weight)
{
    QFont scaled = font;
    scaled.setPixelSize(qRound(QFontInfo(font).pixelSize() * scale));
    scaled.setWeight(weight);
    return scaled;
}

ChartFrame::ChartFrame(const QString &title, const QList<LegendEntry> &legend, const QFont &font, qreal width)
    : m_width(width - 2 * frameMargin), m_title(title, chartFont(font, 1.15, QFont::Bold), m_width)
{
    QPointF next;
    for (const LegendEntry &entry : legend) {
        const WrappedText text(entry.text, chartFont(font, 0.92), m_width - swatchAndGap);
        if (next.x() > 0 && next.x() + swatchAndGap + text.size().width() > m_width)
            next = {0, m_legendHeight + 2};
        m_legend.append({entry, text, next});
        next.rx() += swatchAndGap + text.size().width() + 14;
        m_legendHeight = std::max(m_legendHeight, next.y() + text.size().height());
    }
}

qreal ChartFrame::height() const
{
    return m_title.size().height() + m_legendHeight + 4 * frameMargin;
}

QRectF ChartFrame::inside(qreal chartHeight) const
{
    return {frameMargin, m_title.size().height() + 2 * frameMargin, m_width, chartHeight - height()};
}

void ChartFrame::paint(QPainter &painter, qreal chartHeight, const QColor &ink) const
{
    painter.setPen(ink);
    m_title.paint(painter, {frameMargin, frameMargin, m_width, 0});
    for (const PlacedEntry &placed : m_legend) {
        const QPointF at = placed.at + QPointF(frameMargin, chartHeight - frameMargin - m_legendHeight);
        placed.text.paint(painter, {at + QPointF(swatchAndGap, 0), placed.text.size()});
        const qreal lineHeight = QFontMetricsF(painter.font()).height();
        painter.save();
        placed.entry.paintSwatch(painter, {at.x(), at.y() + lineHeight / 2 - 6, swatchWidth, 12});
        painter.restore();
    }
}

LegendEntry criticalLegendEntry(const QColor &color)
{
    return {Tr::tr("Critical flag"), [color](QPainter &painter, const QRectF &box) {
                painter.setPen(color);
                painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, symbol(Severity::Critical));
            }};
}

} // namespace caveat
