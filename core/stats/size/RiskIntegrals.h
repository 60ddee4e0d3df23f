#pragma once

#include "core/stats/size/SampleSize.h"

namespace caveat {

/// The Cox-Snell R² of a calibrated model whose linear predictor is normal, with one variance, in each class.
double coxSnellFromCStatistic(double cStatistic, double prevalence);

/// The variance of the calibration slope of a calibrated model, times the number of patients.
double slopeVariance(const RiskSpread &risks, double cStatistic, double prevalence);

/// The 97.5th percentile of Student's t.
double tQuantile(double degreesOfFreedom);

} // namespace caveat
