#pragma once

#include "core/stats/predictions/Defined.h"
#include "core/stats/predictions/Ranking.h"

namespace caveat {

/// The fit of logit P(event) = intercept + slope · logit p.
struct CalibrationLine
{
    double intercept = 0;
    WithError slope;
    double logLikelihood = 0;
};

/// Logistic regressions of the outcome on the model's own log-odds (Cox, Biometrika 1958;45:562), with Wald errors.
struct Recalibration
{
    Defined<WithError> inTheLarge; ///< the intercept when the slope is held at 1
    Defined<CalibrationLine> line;

    Defined<WithError> slope() const
    {
        return line.map([](const CalibrationLine &found) { return found.slope; });
    }
};

Recalibration recalibrate(const Ranking &ranking);

} // namespace caveat
