#pragma once

#include "ui/charts/Marks.h"

namespace caveat {

/// A row of lights for each study, with the groups of judgements side by side.
class TrafficLightFigure : public PrintFigure
{
public:
    explicit TrafficLightFigure(TrafficLights lights);

protected:
    void paintBody(QPainter &painter, const QRectF &exposed) const override;

private:
    void measureColumns();
    qreal groupWidth(const TrafficLights::Group &group) const;
    WrappedText groupHeading(const TrafficLights::Group &group) const;
    WrappedText columnHeading(const TrafficLights::Column &column) const;
    void paintHeadings(QPainter &painter, const TrafficLights::Group &group, qreal left) const;
    void paintRow(QPainter &painter, qsizetype row, qreal top) const;

    TrafficLights m_lights;
    qreal m_rowHeight = 0;
    qreal m_labelWidth = 0;
    qreal m_columnWidth = 0;
    qreal m_headingLimit = 0; ///< the length at which a column's heading wraps
    qreal m_groupHeight = 0;
    qreal m_headingHeight = 0;
    qreal m_width = 0;
    bool m_headingsStand = false; ///< turned on end, where too many would not fit side by side
};

} // namespace caveat
