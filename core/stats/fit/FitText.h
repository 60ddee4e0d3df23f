#pragma once

#include "core/stats/Explanation.h"
#include "core/stats/fit/Fit.h"

#include <QJsonObject>

namespace caveat {

/// "Fits", "Fits if digits were cut" and so on, translated.
QString verdictName(FitVerdict verdict);

/// The sentence is a single one, and names the scores.
Explanation explainFit(const FitInput &input, const FitResult &result);

QJsonObject fitJson(const FitInput &input, const FitResult &result);

} // namespace caveat
