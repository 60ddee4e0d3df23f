#include "ui/charts/ChartFigures.h"

#include "core/report/Style.h"
#include "ui/charts/ChartExport.h"
#include "ui/charts/RadarChart.h"
#include "ui/charts/SectionBars.h"

namespace caveat {

std::unique_ptr<QWidget> sectionChartWidget(const SectionChart &chart, ChartKind kind)
{
    if (kind == ChartKind::Radar)
        return std::make_unique<RadarChart>(chart);
    return std::make_unique<SectionBars>(chart);
}

std::unique_ptr<QWidget> sectionChartOnPaper(const SectionChart &chart, ChartKind kind)
{
    std::unique_ptr<QWidget> widget = sectionChartWidget(chart, kind);
    QPalette paper = widget->palette();
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, report::colorOf(report::Ink::Plain));
    widget->setPalette(paper);
    // An SVG file names a single family, so it must be one that is installed.
    QFont font = report::paperFont(12);
    font.setFamilies({QFontInfo(font).family()});
    widget->setFont(font);
    widget->resize(widget->sizeHint());
    return widget;
}

report::Figure ChartFigures::draw(const SectionChart &chart, ChartKind kind) const
{
    const std::unique_ptr<QWidget> widget = sectionChartOnPaper(chart, kind);
    QPicture picture;
    QPainter painter(&picture);
    paintChart(*widget, painter, widget->rect());
    painter.end();
    return {chartSvg(*widget), picture, widget->size(),
            widget->accessibleName() + u'\n' + widget->accessibleDescription()};
}

} // namespace caveat
