#pragma once

#include "core/stats/Interval.h"
#include "core/stats/predictions/Defined.h"

namespace caveat {

/// A translated sentence.
QString reasonText(Undefined reason);

/// With a true minus sign, and none on a value that rounds to zero.
QString figureText(double value, int decimals);
/// "0.62 to 0.74"
QString rangeText(Interval limits, int decimals);
/// "0.68 (0.62 to 0.74)", or the value alone if it has no limits.
QString figureText(double value, const Defined<Interval> &limits, int decimals);
/// "p = 0.23" or "p < 0.001"
QString pText(double p);
/// 0.2 as 20% and 0.125 as 12.5%: no more decimals than it takes, up to three.
QString riskText(double risk);
/// Enough decimals to show three digits of a value of this size.
int decimalsFor(double size);

} // namespace caveat
