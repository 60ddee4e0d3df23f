#include "ui/numbers/IconArray.h"

#include "core/stats/NumberText.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace caveat {
namespace {

constexpr int iconColumns = 50;
constexpr int iconRows = IconArray::people / iconColumns;

enum class Fate { Found, Missed, FalseAlarm, Cleared };

void drawFate(QPainter &painter, Fate fate, QPointF centre, double pitch, const QPalette &palette)
{
    static constexpr std::array tones{Tone::Accent, Tone::Critical, Tone::Major, Tone::Muted};
    const QColor colour = toneColor(tones.at(static_cast<size_t>(fate)), palette);
    const double r = pitch * 0.4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    switch (fate) {
    case Fate::Found:
        painter.drawEllipse(centre, r, r);
        break;
    case Fate::Missed:
        painter.setPen(QPen(colour, pitch * 0.2));
        painter.drawLine(centre + QPointF(-r, -r) * 0.75, centre + QPointF(r, r) * 0.75);
        painter.drawLine(centre + QPointF(-r, r) * 0.75, centre + QPointF(r, -r) * 0.75);
        break;
    case Fate::FalseAlarm:
        painter.drawPolygon(QPolygonF{centre + QPointF(0, -r), centre + QPointF(r, r), centre + QPointF(-r, r)});
        break;
    case Fate::Cleared:
        painter.drawEllipse(centre, r * 0.35, r * 0.35);
        break;
    }
}

} // namespace

IconArray::IconArray()
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void IconArray::setTable(const TwoByTwo &table)
{
    m_table = table;
    update();
}

QSize IconArray::sizeHint() const
{
    const int line = fontMetrics().height();
    return {iconColumns * line / 2, iconRows * line / 2 + 3 * line};
}

void IconArray::paintEvent(QPaintEvent * /*event*/)
{
    const std::array counts{m_table.tp, m_table.fn, m_table.fp, m_table.tn};
    const std::array names{tr("%1 found"), tr("%1 missed"), tr("%1 falsely alarmed"), tr("%1 rightly cleared")};
    const double line = fontMetrics().height();
    const double pitch = std::min(double(width()) / iconColumns, (height() - 3 * line) / iconRows);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int drawn = 0;
    for (int i = 0; i < std::ssize(counts); ++i) {
        const auto fate = static_cast<Fate>(i);
        for (qint64 person = 0; person < counts.at(i); ++person, ++drawn) {
            const auto [row, column] = std::div(drawn, iconColumns);
            drawFate(painter, fate, QPointF(column + 0.5, row + 0.5) * pitch, pitch, palette());
        }
        const auto [keyColumn, keyRow] = std::div(i, 2);
        const QRectF key(keyColumn * width() / 2.0, iconRows * pitch + line * (0.6 + 1.2 * keyRow), width() / 2.0,
                         line);
        drawFate(painter, fate, {key.left() + line * 0.35, key.center().y()}, line * 0.7, palette());
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(key.adjusted(line, 0, 0, 0), Qt::AlignVCenter, names.at(i).arg(countText(counts.at(i))));
    }
}

} // namespace caveat
