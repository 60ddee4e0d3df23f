#pragma once

#include "core/report/ReportKinds.h"

namespace caveat {

/// The radar of the checklist with most answers, if any has one. For the GUI thread.
std::optional<report::Figure> handoutChart(const Findings &findings, const FigureRenderer &renderer);

/// Says as much as fits on one page of the size asked for, and counts the critical points that do not.
report::Report handout(const Findings &findings, const std::optional<report::Figure> &chart,
                       const ReportRequest &request);

} // namespace caveat
