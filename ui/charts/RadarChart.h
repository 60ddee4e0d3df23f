#pragma once

#include "ui/charts/RadarLayout.h"

#include <QGraphicsView>

class QPolarChart;

namespace caveat {

/// Another appraisal on the same checklist, drawn as a line and named by its title.
struct RadarOverlay
{
    SectionChart chart;
    /// Picks its colour and dashes. With none it is the bold line.
    std::optional<int> style;
};

/// One spoke for each section. The solid shape is met over answered, and a lighter band adds partial and unknown.
class RadarChart : public QGraphicsView
{
public:
    explicit RadarChart(SectionChart data, QList<RadarOverlay> overlays = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    RadarLayout radarLayout() const;
    /// The part of the widget that the circle and its labels may use.
    QRectF drawingArea() const;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

private:
    ChartFrame frame() const;
    qreal degreesOf(qsizetype spoke) const;
    void plot();
    void addShape(const SectionChart &chart, std::optional<double> (SectionCounts::*share)() const, const QColor &fill,
                  const QPen &outline);
    void paintOverlayMarkers(QPainter &painter) const;
    void paintSpoke(QPainter &painter, qsizetype spoke) const;

    SectionChart m_data;
    QList<RadarOverlay> m_overlays;
    QPolarChart *m_chart;
    QPixmap m_picture; ///< drawing it anew takes a third of a frame
    QRectF m_picturedArea;
};

} // namespace caveat
