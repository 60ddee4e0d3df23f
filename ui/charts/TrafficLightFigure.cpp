#include "ui/charts/TrafficLightFigure.h"

#include <QPainter>

namespace caveat {
namespace {

constexpr qreal lightGroupGap = 18;
constexpr qreal lightPadding = 5;

} // namespace

TrafficLightFigure::TrafficLightFigure(TrafficLights lights)
    : PrintFigure(lights.title, lights.caption), m_lights(std::move(lights))
{
    const QFontMetricsF metrics(font());
    m_rowHeight = qRound(metrics.height() * 1.35);
    // Measuring thousands would take a frame, and the widest is all but surely among the longest.
    QStringList longest(std::min<qsizetype>(m_lights.rows.size(), 300));
    std::ranges::partial_sort_copy(std::as_const(m_lights.rows), longest, std::greater(), &QString::size,
                                   &QString::size);
    for (const QString &label : std::as_const(longest))
        m_labelWidth = std::max(m_labelWidth, metrics.horizontalAdvance(label));
    m_labelWidth = std::min(m_labelWidth, metrics.height() * 24) + 2 * lightPadding + 1;
    measureColumns();

    std::set<FigureMark> used;
    m_width = m_labelWidth;
    for (const TrafficLights::Group &group : std::as_const(m_lights.groups)) {
        m_width += lightGroupGap + groupWidth(group);
        if (!group.name.isEmpty())
            m_groupHeight = std::max(m_groupHeight, groupHeading(group).size().height() + lightPadding);
        for (const TrafficLights::Column &column : group.columns) {
            const QSizeF heading = columnHeading(column).size();
            m_headingHeight =
                std::max(m_headingHeight, (m_headingsStand ? heading.width() : heading.height()) + 2 * lightPadding);
            used.insert(column.marks.begin(), column.marks.end());
        }
    }

    QList<LegendEntry> legend;
    for (const auto &[mark, words] : m_lights.key) {
        if (used.contains(mark))
            legend.append({words, [mark = mark](QPainter &painter, const QRectF &box) {
                               paintLight(painter, mark, box.center(), 7);
                           }});
    }
    frameBody({m_width, m_groupHeight + m_headingHeight + m_rowHeight * qreal(m_lights.rows.size())}, legend);
}

void TrafficLightFigure::measureColumns()
{
    const QFontMetricsF metrics(chartFont(font(), 0.92, QFont::Bold));
    qreal longestWord = 2 * m_rowHeight;
    qreal columns = 0;
    for (const TrafficLights::Group &group : std::as_const(m_lights.groups)) {
        for (const TrafficLights::Column &column : group.columns) {
            ++columns;
            for (const QString &word : column.name.split(u' '))
                longestWord = std::max(longestWord, metrics.horizontalAdvance(word));
        }
    }
    m_headingsStand = columns * (longestWord + 2 * lightPadding) > metrics.height() * 54;
    m_columnWidth = m_headingsStand ? metrics.height() * 2.4 : longestWord + 2 * lightPadding;
    m_headingLimit = m_headingsStand ? metrics.height() * 12 : longestWord + 1;
}

qreal TrafficLightFigure::groupWidth(const TrafficLights::Group &group) const
{
    return m_columnWidth * qreal(group.columns.size());
}

WrappedText TrafficLightFigure::groupHeading(const TrafficLights::Group &group) const
{
    return {group.name, boldFont(), groupWidth(group)};
}

WrappedText TrafficLightFigure::columnHeading(const TrafficLights::Column &column) const
{
    return {column.name, chartFont(font(), 0.92, column.isOverall ? QFont::Bold : QFont::Normal), m_headingLimit};
}

void TrafficLightFigure::paintHeadings(QPainter &painter, const TrafficLights::Group &group, qreal left) const
{
    if (!group.name.isEmpty()) {
        const WrappedText name = groupHeading(group);
        name.paint(painter, {left, m_groupHeight - lightPadding - name.size().height(), groupWidth(group), 0},
                   Qt::AlignHCenter);
        painter.fillRect(QRectF(left, m_groupHeight - 1, groupWidth(group), 1), QColor::fromRgb(rule));
    }
    const qreal bottom = m_groupHeight + m_headingHeight - lightPadding;
    for (const TrafficLights::Column &column : group.columns) {
        const WrappedText heading = columnHeading(column);
        painter.save();
        painter.translate(left + m_columnWidth / 2, bottom);
        if (m_headingsStand) {
            painter.rotate(-90);
            heading.paint(painter, {0, -heading.size().height() / 2, m_headingLimit, 0});
        } else {
            heading.paint(painter, {-m_columnWidth / 2, -heading.size().height(), m_columnWidth, 0}, Qt::AlignHCenter);
        }
        painter.restore();
        left += m_columnWidth;
    }
}

void TrafficLightFigure::paintRow(QPainter &painter, qsizetype row, qreal top) const
{
    if (row % 2 == 1)
        painter.fillRect(QRectF(0, top, m_width, m_rowHeight), QColor::fromRgb(band));
    const QRectF label(lightPadding, top, m_labelWidth - 2 * lightPadding, m_rowHeight);
    painter.drawText(label, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font()).elidedText(m_lights.rows.at(row), Qt::ElideMiddle, label.width()));
    qreal left = m_labelWidth;
    for (const TrafficLights::Group &group : m_lights.groups) {
        left += lightGroupGap;
        for (const TrafficLights::Column &column : group.columns) {
            const QRectF cell(left, top, m_columnWidth, m_rowHeight);
            if (column.isOverall)
                painter.fillRect(cell, QColor::fromRgb(row % 2 == 1 ? 0xdde2e7 : 0xe8ebef));
            paintLight(painter, column.marks.at(row), cell.center(), m_rowHeight / 2 - 2);
            left += m_columnWidth;
        }
    }
}

void TrafficLightFigure::paintBody(QPainter &painter, const QRectF &exposed) const
{
    painter.setPen(QColor::fromRgb(ink));
    qreal left = m_labelWidth + lightGroupGap;
    for (const TrafficLights::Group &group : m_lights.groups) {
        paintHeadings(painter, group, left);
        left += groupWidth(group) + lightGroupGap;
    }
    painter.setFont(font());
    const qreal first = m_groupHeight + m_headingHeight;
    qreal top = first;
    for (qsizetype row = 0; row < m_lights.rows.size(); ++row, top += m_rowHeight) {
        if (top <= exposed.bottom() && top + m_rowHeight >= exposed.top())
            paintRow(painter, row, top);
    }
    for (const qreal edge : {first - 1, top})
        painter.fillRect(QRectF(0, edge, m_width, 1), QColor::fromRgb(faintInk));
}

} // namespace caveat
