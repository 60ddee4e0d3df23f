#pragma once

#include "ui/charts/Marks.h"

namespace caveat {

/// Stacked bars from 0 to 100%. Each stretch bears its sign and count where they fit.
class ShareBarFigure : public PrintFigure
{
public:
    explicit ShareBarFigure(const ShareBars &bars);

protected:
    void paintBody(QPainter &painter, const QRectF &exposed) const override;

private:
    /// A group's heading, or a bar.
    struct Line
    {
        WrappedText text;
        std::optional<ShareBars::Bar> bar;
        qreal top = 0;
        qreal height = 0;
    };

    void paintBar(QPainter &painter, const ShareBars::Bar &bar, const QRectF &track) const;
    void paintAxis(QPainter &painter) const;

    QList<Line> m_lines;
    qreal m_barLeft = 0;
    qreal m_barWidth = 0;
    qreal m_axisTop = 0;
};

} // namespace caveat
