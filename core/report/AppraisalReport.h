#pragma once

#include "core/report/FigureRenderer.h"
#include "core/report/Findings.h"

namespace caveat {

/// The whole appraisal: the verdict and charts, each flag with its evidence, and every answer.
report::Report appraisalReport(const Findings &findings, const FigureRenderer &renderer, QDate date);

} // namespace caveat
