#pragma once

#include "core/stats/predictions/BlandAltman.h"
#include "core/stats/predictions/Evaluation.h"
#include "core/stats/predictions/Plot.h"

namespace caveat {

/// The six plots of Pickering's Figure 2, in its order.
enum class PlotKind { Roc, PrecisionRecall, Violin, Decision, RiskAssessment, Calibration };
template <>
inline constexpr std::array enumNames<PlotKind>{
    "roc", "precision-recall", "violin", "decision-curve", "risk-assessment", "calibration"};

/// Where axes of risk end: a round number that no prediction exceeds, so that rare outcomes stay legible.
double highestRiskShown(const Evaluation &evaluation);

Plot plotOf(PlotKind kind, const Evaluation &evaluation);
/// Takes a few binary searches, so it can follow a slider. The threshold is below 1.
PlotMarks marksOf(PlotKind kind, const Evaluation &evaluation, double threshold);

Plot blandAltmanPlot(const Measurements &measurements, const BlandAltman &result);

} // namespace caveat
