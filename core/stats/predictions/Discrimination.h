#pragma once

#include "core/stats/predictions/Defined.h"
#include "core/stats/predictions/Ranking.h"

namespace caveat {

/// The area under the ROC curve, ties counting a half, with DeLong's standard error (Biometrics 1988;44:837).
Defined<WithError> aucOf(const Ranking &ranking);
/// The new model's AUC minus the baseline's, with DeLong's standard error for the same patients.
Defined<WithError> aucDifference(std::span<const quint8> outcomes, const Ranking &baseline, const Ranking &newer);

/// The estimate ± 1.96 standard errors.
Defined<Interval> normalLimits(const WithError &estimate);
/// The same, kept between 0 and 1.
Defined<Interval> aucLimits(const WithError &auc);
/// Whether the estimate differs from zero.
Defined<ZTest> zTestOf(const WithError &estimate);

/// The precision at each distinct threshold, weighted by the recall gained there.
Defined<> averagePrecision(const Ranking &ranking);

/// Vickers and Elkin's net benefit of acting on the table's positives. The threshold is below 1.
double netBenefit(const TwoByTwo &table, double threshold);

} // namespace caveat
