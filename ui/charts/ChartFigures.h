#pragma once

#include "core/report/FigureRenderer.h"

#include <QWidget>

namespace caveat {

/// The radar or the bars, in the window's palette.
std::unique_ptr<QWidget> sectionChartWidget(const SectionChart &chart, ChartKind kind);

/// The same for paper, whatever the window looks like: dark on white, at a fixed size.
std::unique_ptr<QWidget> sectionChartOnPaper(const SectionChart &chart, ChartKind kind);

class ChartFigures : public FigureRenderer
{
public:
    report::Figure draw(const SectionChart &chart, ChartKind kind) const override;
};

} // namespace caveat
