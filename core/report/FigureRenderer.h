#pragma once

#include "core/report/Report.h"
#include "core/report/SectionChart.h"

namespace caveat {

/// Draws the charts of a report, which `core` cannot do itself. Call it on the GUI thread.
class FigureRenderer
{
public:
    virtual ~FigureRenderer() = default;

    /// A radar takes half the width of a page, and bars the whole.
    virtual report::Figure draw(const SectionChart &chart, ChartKind kind) const = 0;
};

} // namespace caveat
