#pragma once

#include <QtGlobal>

namespace caveat {

/// 95% confidence limits, unless stated.
struct Interval
{
    double lower = 0;
    double upper = 0;
};

/// The 97.5th percentile of the standard normal distribution.
inline constexpr double z95 = 1.959963984540054;

/// Wilson's score interval, without continuity correction. `total` is above zero.
Interval wilsonInterval(qint64 count, qint64 total);
/// The exact interval of Clopper and Pearson. `total` is above zero.
Interval clopperPearsonInterval(qint64 count, qint64 total);

} // namespace caveat
