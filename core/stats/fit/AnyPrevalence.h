#pragma once

#include "core/stats/fit/ScoreRange.h"

namespace caveat {

/// What scores imply when the counts are unknown, so that the cells may be any shares of the whole.
class AnyPrevalence
{
public:
    explicit AnyPrevalence(const ScoreRanges &ranges);

    /// True only if it is proved that no table of any size has these scores.
    bool isImpossible() const;
    /// Limits that hold the measure in every table with these scores. None if it is never defined.
    std::optional<Interval> limitsOf(Measure measure) const;

private:
    /// Ranges of sensitivity, specificity and prevalence, which together fix every measure.
    using Box = std::array<Interval, 3>;

    std::optional<Box> enclosingBox() const;
    Interval limitsIn(const Box &box, Measure measure) const;
    bool mayHoldATable(const Box &box, int depth, int &effort) const;

    ScoreRanges m_ranges;
    std::array<std::optional<Interval>, enumNames<Measure>.size()> m_linearLimits;
};

} // namespace caveat
