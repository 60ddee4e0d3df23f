#include "ui/numbers/SizeBars.h"

#include "core/stats/size/SizeText.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace caveat {

void SizeBars::setSizes(const SampleSize &size, std::optional<qint64> patients)
{
    m_bars.clear();
    m_minimum = size.n;
    for (const auto &[criterion, n] : size.requirements) {
        if (criterion != Criterion::RiskAtTimepoint)
            m_bars << Bar{criterionName(criterion), n};
    }
    if (patients)
        m_bars << Bar{tr("This study"), *patients, true};
    setFixedHeight(static_cast<int>(m_bars.size()) * rowHeight());
    update();
}

int SizeBars::rowHeight() const
{
    return fontMetrics().height() * 3 / 2;
}

void SizeBars::paintEvent(QPaintEvent * /*event*/)
{
    int left = 0;
    qint64 longest = 1;
    for (const Bar &bar : std::as_const(m_bars)) {
        left = std::max(left, fontMetrics().horizontalAdvance(bar.name) + 14);
        longest = std::max(longest, bar.n);
    }
    const int room = width() - left - fontMetrics().horizontalAdvance(countText(longest)) - 16;
    const auto lengthOf = [&](qint64 n) {
        return std::max(1.0, room * static_cast<double>(n) / static_cast<double>(longest));
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF row(0, 0, width(), rowHeight());
    for (const Bar &bar : std::as_const(m_bars)) {
        const Tone studyTone = bar.n < m_minimum ? Tone::Major : Tone::Good;
        QColor colour = toneColor(bar.isStudy ? studyTone : Tone::Accent, palette());
        colour.setAlphaF(bar.isStudy || bar.n == m_minimum ? 1.0F : 0.35F);
        const QRectF shape(left, row.top() + row.height() * 0.2, lengthOf(bar.n), row.height() * 0.6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(shape, 2, 2);
        QFont face = font();
        face.setBold(bar.isStudy);
        painter.setFont(face);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(row, Qt::AlignVCenter, bar.name);
        painter.drawText(row.adjusted(shape.right() + 6, 0, 0, 0), Qt::AlignVCenter, countText(bar.n));
        row.translate(0, rowHeight());
    }
}

} // namespace caveat
