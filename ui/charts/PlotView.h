#pragma once

#include "core/stats/predictions/Plot.h"

#include <QGraphicsView>

class QChart;

namespace caveat {

class PlotLegend;

/// Draws a Plot in the widget's palette. The title and legend are painted here, as those of Qt Charts read their text
/// as HTML and cut it short.
class PlotView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit PlotView(QWidget *parent = nullptr);

    void setPlot(const Plot &plot);
    const Plot &plot() const { return m_plot; }
    /// Cheap: the chart under the marks is not rebuilt.
    void setMarks(const PlotMarks &marks);
    const PlotMarks &marks() const { return m_marks; }

    QSize sizeHint() const override { return {380, 300}; }

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

private:
    void rebuild();
    void placeChart();
    QFont titleFont() const;
    QFont smallFont() const;
    PlotLegend legend() const;
    void paintMarks(QPainter &painter) const;

    Plot m_plot;
    PlotMarks m_marks;
    QChart *m_chart = nullptr;
    QPixmap m_unmarked; ///< the picture without its marks, so that a slider does not redraw the curves
    bool m_drawsMarks = true;
};

} // namespace caveat
