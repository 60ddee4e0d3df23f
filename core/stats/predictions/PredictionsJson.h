#pragma once

#include "core/stats/predictions/BlandAltman.h"
#include "core/stats/predictions/Evaluation.h"

#include <QJsonObject>

namespace caveat {

// An undefined value is null, and the field `undefined` of the same object names the reason for each.

QJsonObject evaluationJson(const Evaluation &evaluation);
QJsonObject blandAltmanJson(const BlandAltman &result);

} // namespace caveat
