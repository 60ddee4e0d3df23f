#include "ui/charts/ShareBarFigure.h"

#include "core/base/Tr.h"

#include <QPainter>

namespace caveat {
namespace {

constexpr qreal shareGap = 10;

void paintStretch(QPainter &painter, FigureMark mark, const QRectF &box)
{
    if (mark != FigureMark::Unanswered) {
        painter.fillRect(box, markColor(mark));
        return;
    }
    painter.setPen(QPen(markInk(mark), 1, Qt::DotLine));
    painter.setBrush(Qt::white);
    painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
}

} // namespace

ShareBarFigure::ShareBarFigure(const ShareBars &bars) : PrintFigure(bars.title, bars.caption)
{
    const QFontMetricsF metrics(font());
    const qreal unit = metrics.height();
    m_barWidth = unit * 30;
    qreal tailWidth = 0;
    std::set<FigureMark> used;
    for (const ShareBars::Group &group : bars.groups) {
        if (!group.name.isEmpty()) {
            m_axisTop += m_lines.isEmpty() ? 0 : unit / 2;
            const WrappedText heading(group.name, boldFont(), m_barWidth);
            m_lines.append({heading, {}, m_axisTop, heading.size().height() + unit / 2});
            m_axisTop += m_lines.constLast().height;
        }
        for (const ShareBars::Bar &bar : group.bars) {
            const WrappedText name(bar.name, bar.isOverall ? boldFont() : font(), unit * 20);
            m_lines.append({name, bar, m_axisTop, std::max(unit * 1.6, name.size().height() + 4)});
            m_axisTop += m_lines.constLast().height;
            m_barLeft = std::max(m_barLeft, name.size().width() + 2 * shareGap);
            tailWidth = std::max(tailWidth, metrics.horizontalAdvance(bar.tail));
            for (const auto &[mark, count] : bar.counts)
                used.insert(mark);
        }
    }

    QList<LegendEntry> legend;
    for (const auto &[mark, words] : bars.key) {
        const auto swatch = [mark = mark](QPainter &painter, const QRectF &box) {
            paintStretch(painter, mark, box.adjusted(0, -1, 0, 1));
            paintMarkSign(painter, mark, box.center(), 3.6);
        };
        if (used.contains(mark))
            legend.append({words, swatch});
    }
    frameBody({m_barLeft + m_barWidth + shareGap + std::max(tailWidth, unit), m_axisTop + unit * 1.6}, legend);
}

void ShareBarFigure::paintBar(QPainter &painter, const ShareBars::Bar &bar, const QRectF &track) const
{
    painter.fillRect(track, QColor::fromRgb(band));
    painter.setFont(chartFont(font(), 0.92));
    const qreal radius = track.height() * 0.2;
    qreal left = track.left();
    for (const auto &[mark, count] : bar.counts) {
        const QRectF box(left, track.top(), track.width() * count / bar.total, track.height());
        left = box.right();
        // A white seam keeps neighbours apart in greyscale.
        paintStretch(painter, mark, box.adjusted(0, 0, -std::min(1.0, box.width() / 2), 0));

        const QString number = QString::number(count);
        const qreal signWidth = mark == FigureMark::Unanswered ? 0 : 3 * radius;
        const qreal numberWidth = QFontMetricsF(painter.font()).horizontalAdvance(number);
        if (signWidth + numberWidth + 4 <= box.width()) {
            const qreal start = box.center().x() - (signWidth + numberWidth) / 2;
            paintMarkSign(painter, mark, {start + radius, box.center().y()}, radius);
            painter.setPen(markInk(mark));
            painter.drawText(QRectF(start + signWidth, box.top(), numberWidth, box.height()),
                             Qt::AlignVCenter | Qt::TextDontClip, number);
        } else if (box.width() >= 2 * radius) {
            paintMarkSign(painter, mark, box.center() - QPointF(0.5, 0), std::min(radius, box.width() * 0.3));
        }
    }
    painter.setFont(font());
    painter.setPen(QColor::fromRgb(faintInk));
    painter.drawText(track.translated(track.width() + shareGap, 0), Qt::AlignVCenter | Qt::TextDontClip, bar.tail);
}

void ShareBarFigure::paintAxis(QPainter &painter) const
{
    const QColor color = QColor::fromRgb(faintInk);
    painter.setPen(color);
    painter.setFont(chartFont(font(), 0.92));
    painter.fillRect(QRectF(m_barLeft, m_axisTop + 2, m_barWidth, 1), color);
    for (int percent = 0; percent <= 100; percent += 25) {
        const qreal x = m_barLeft + (m_barWidth - 1) * percent / 100;
        painter.fillRect(QRectF(x, m_axisTop + 2, 1, 5), color);
        painter.drawText(QRectF(x - 50, m_axisTop + 8, 100, 50), Qt::AlignHCenter | Qt::TextDontClip,
                         Tr::tr("%1%").arg(percent));
    }
}

void ShareBarFigure::paintBody(QPainter &painter, const QRectF &exposed) const
{
    const qreal barHeight = qRound(fontMetrics().height() * 1.25);
    for (const Line &line : m_lines) {
        if (line.top > exposed.bottom() || line.top + line.height < exposed.top())
            continue;
        const qreal middle = line.top + line.height / 2;
        painter.setPen(QColor::fromRgb(ink));
        line.text.paint(painter, {line.bar ? shareGap : 0, middle - line.text.size().height() / 2, m_barLeft, 0});
        if (line.bar)
            paintBar(painter, *line.bar, {m_barLeft, std::round(middle - barHeight / 2), m_barWidth, barHeight});
    }
    paintAxis(painter);
}

} // namespace caveat
