#include "ui/charts/SectionBars.h"

#include "core/base/Tr.h"
#include "ui/charts/RadarLayout.h"
#include "ui/common/Theme.h"

#include <QPainter>
#include <QtMath>

namespace caveat {
namespace {

/// In the order of Meaning, and of the bar.
enum class Segment { Met, Partial, Unmet, Unknown, Unanswered };

constexpr qreal barGap = 10;
constexpr int hatchStep = 6;

// Patterns are drawn line by line: Qt's pattern brushes are bitmaps, and its SVG files keep neither them nor clipping.
void hatch(QPainter &painter, const QRectF &box, bool mirrored)
{
    const auto at = [&](qreal x, qreal y) {
        return QPointF(box.left() + x, mirrored ? box.bottom() - y : box.top() + y);
    };
    QList<QLineF> lines;
    for (int sum = hatchStep / 2; sum < box.width() + box.height(); sum += hatchStep) {
        const qreal right = std::min<qreal>(sum, box.width());
        const qreal bottom = std::min<qreal>(sum, box.height());
        lines << QLineF(at(right, sum - right), at(sum - bottom, bottom));
    }
    painter.drawLines(lines);
}

void stipple(QPainter &painter, const QRectF &box, const QColor &color)
{
    for (int y = hatchStep / 2; y < box.height() - 1; y += hatchStep) {
        for (int x = hatchStep / 2; x < box.width() - 1; x += hatchStep)
            painter.fillRect(QRectF(box.left() + x - 1, box.top() + y - 1, 1.8, 1.8), color);
    }
}

void paintSegment(QPainter &painter, const QRectF &box, Segment segment, const QPalette &palette)
{
    const Tone tone = std::array{Tone::Accent, Tone::Minor, Tone::Critical, Tone::Query, Tone::Muted}.at(
        static_cast<size_t>(segment));
    const QColor color = toneColor(tone, palette);
    painter.setPen(QPen(color, 1, segment == Segment::Unanswered ? Qt::DashLine : Qt::SolidLine));
    if (segment == Segment::Unanswered)
        painter.setBrush(Qt::NoBrush);
    else
        painter.setBrush(segment == Segment::Met ? color : toneBackground(tone, palette));
    painter.drawRect(box);
    if (segment == Segment::Partial || segment == Segment::Unmet)
        hatch(painter, box, false);
    if (segment == Segment::Unmet)
        hatch(painter, box, true);
    if (segment == Segment::Unknown)
        stipple(painter, box, color);
}

/// On a plain patch, to stand clear of the pattern.
void paintCount(QPainter &painter, const QRectF &box, int count, const QFont &font, const QPalette &palette)
{
    const WrappedText text(QString::number(count), font, 1000);
    QRectF patch(QPointF(), text.size() + QSizeF(6, 0));
    patch.moveCenter(box.center());
    if (text.size().width() > box.width())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.base());
    painter.drawRoundedRect(patch, 3, 3);
    painter.setPen(palette.color(QPalette::Text));
    text.paint(painter, patch, Qt::AlignHCenter);
}

} // namespace

SectionBars::SectionBars(SectionChart data) : m_data(std::move(data))
{
    setAccessibleName(Tr::tr("Bar chart of %1").arg(m_data.title));
    setAccessibleDescription(textEquivalent(m_data));
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QSize SectionBars::sizeHint() const
{
    const int wide = 60 * chartFont(font()).pixelSize();
    return {wide, heightForWidth(wide)};
}

QSize SectionBars::minimumSizeHint() const
{
    return {30 * chartFont(font()).pixelSize(), 0};
}

int SectionBars::heightForWidth(int width) const
{
    qreal total = frame(width).height();
    for (const WrappedText &name : names(width))
        total += rowHeight(name);
    return qCeil(total);
}

ChartFrame SectionBars::frame(int width) const
{
    const auto entry = [this](const QString &text, Segment segment) {
        return LegendEntry{text, [this, segment](QPainter &painter, const QRectF &box) {
                               paintSegment(painter, box, segment, palette());
                           }};
    };
    QList<LegendEntry> legend;
    for (const auto &[meaning, name] : m_data.answerNames)
        legend << entry(name, static_cast<Segment>(meaning));
    if (std::ranges::any_of(m_data.sections, &SectionCounts::unanswered))
        legend << entry(Tr::tr("Not answered"), Segment::Unanswered);
    if (std::ranges::any_of(m_data.sections, [](const SectionCounts &s) { return s.tally.criticalFlags > 0; }))
        legend << criticalLegendEntry(toneColor(Tone::Critical, palette()));
    return {m_data.title, legend, font(), static_cast<qreal>(width)};
}

QList<WrappedText> SectionBars::names(int width) const
{
    QList<WrappedText> wrapped;
    for (const SectionCounts &section : m_data.sections)
        wrapped << WrappedText(markedName(section), chartFont(font()), 0.33 * width);
    return wrapped;
}

qreal SectionBars::rowHeight(const WrappedText &name) const
{
    return name.size().height() + barGap;
}

void SectionBars::paintBar(QPainter &painter, const SectionCounts &section, const QRectF &bar) const
{
    const Tally &tally = section.tally;
    if (tally.applicable == 0) {
        painter.setPen(toneColor(Tone::Muted, palette()));
        painter.drawText(bar, Qt::AlignVCenter, metText(section));
        return;
    }
    const std::array counts{tally.met, tally.partial, tally.unmet, tally.unknown, section.unanswered()};
    qreal x = bar.left();
    for (size_t i = 0; i < counts.size(); ++i) {
        if (counts.at(i) == 0)
            continue;
        const qreal length = bar.width() * counts.at(i) / tally.applicable;
        const QRectF box(x + 1, bar.top(), std::max(length - 2, 1.0), bar.height());
        paintSegment(painter, box, static_cast<Segment>(i), palette());
        paintCount(painter, box, counts.at(i), chartFont(font(), 0.92, QFont::Bold), palette());
        x += length;
    }
}

void SectionBars::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::Text);
    const ChartFrame around = frame(width());
    const int used = heightForWidth(width());
    around.paint(painter, used, ink);

    const QList<WrappedText> labels = names(width());
    qreal nameWidth = 0;
    for (const WrappedText &name : labels)
        nameWidth = std::max(nameWidth, name.size().width());
    const QRectF area = around.inside(used);
    const qreal thickness = QFontMetricsF(chartFont(font())).height() + 4;
    qreal y = area.top();
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const SectionCounts &section = m_data.sections.at(i);
        const qreal row = rowHeight(labels.at(i));
        painter.setPen(section.tally.criticalFlags > 0 ? toneColor(Tone::Critical, palette()) : ink);
        labels.at(i).paint(painter, {area.left(), y + barGap / 2, nameWidth, row}, Qt::AlignRight);
        paintBar(painter, section,
                 {area.left() + nameWidth + barGap, y + (row - thickness) / 2, area.width() - nameWidth - barGap,
                  thickness});
        y += row;
    }
}

} // namespace caveat
