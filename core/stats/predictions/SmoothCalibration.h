#pragma once

#include "core/stats/predictions/Ranking.h"

#include <QList>
#include <QPointF>

namespace caveat {

/// The observed risk as a smooth function of the predicted one, and how far apart the two lie over all patients.
struct SmoothCalibration
{
    QList<QPointF> curve; ///< straight between its points
    double meanError = 0;
    double error90 = 0; ///< the 90th percentile
    double largestError = 0;
};

/// Cleveland's lowess (JASA 1979;74:829) as Harrell's `val.prob` uses it: a span of 2/3, no robustness steps, and
/// points up to a hundredth of the range apart.
SmoothCalibration smoothCalibration(const Ranking &ranking);

} // namespace caveat
