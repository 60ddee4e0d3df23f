#pragma once

#include "core/stats/Explanation.h"
#include "core/stats/size/SampleSize.h"

#include <QJsonObject>

namespace caveat {

/// What a criterion asks for, in a few words: "Little overfitting".
QString criterionName(Criterion criterion);

Explanation explainSize(const SizeInput &input, const SampleSize &size);

/// Rounded as pmsampsize and pmvalsampsize round theirs.
QJsonObject sizeJson(const SizeInput &input, const SampleSize &size);

} // namespace caveat
