#pragma once

#include "core/report/SectionChart.h"
#include "ui/charts/ChartFrame.h"

#include <QWidget>

namespace caveat {

/// A stacked bar for each section. Each kind of answer has its own pattern, so that it survives greyscale.
class SectionBars : public QWidget
{
public:
    explicit SectionBars(SectionChart data);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ChartFrame frame(int width) const;
    QList<WrappedText> names(int width) const;
    qreal rowHeight(const WrappedText &name) const;
    void paintBar(QPainter &painter, const SectionCounts &section, const QRectF &bar) const;

    SectionChart m_data;
};

} // namespace caveat
