#pragma once

#include "core/stats/TwoByTwo.h"

#include <QList>

namespace caveat {

/// An exact fraction; `under` is above zero.
struct Ratio
{
    qint64 over = 0;
    qint64 under = 1;

    double value() const { return static_cast<double>(over) / static_cast<double>(under); }
};

/// The values that a printed score can stand for.
struct ScoreRange
{
    Measure measure;
    Ratio low;
    Ratio high;
    bool excludesLow = false;
    bool excludesHigh = false;
};

using ScoreRanges = QList<ScoreRange>;

} // namespace caveat
