#pragma once

#include "core/stats/fit/Fit.h"

namespace caveat {

/// The outcome of the few tests that means over folds or classes must still pass.
struct AverageTests
{
    int applied = 0;
    std::optional<Conflict> conflict;
};

AverageTests testAverages(const ScoreRanges &ranges, Averaging averaging);

} // namespace caveat
