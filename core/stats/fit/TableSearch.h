#pragma once

#include "core/stats/fit/ScoreRange.h"

namespace caveat {

/// Up to this many cases, the cross products of a table are exact in floating point and a search is quick.
inline constexpr qint64 largestFitTotal = 20'000'000;

struct SearchOptions
{
    bool stopAtFirst = false;
    std::optional<Measure> watch;                       ///< also find the range of this measure over the tables
    qint64 effort = std::numeric_limits<qint64>::max(); ///< the search gives up after about this many comparisons
};

/// The whole-number tables whose scores are all defined and in range.
struct FittingTables
{
    static constexpr qsizetype mostListed = 5;

    qint64 count = 0;
    bool isComplete = true; ///< otherwise there may be more than `count`
    QList<TwoByTwo> listed; ///< by rising TP, then TN; with both class sizes known, the first in that order
    std::optional<Interval> watched;
};

FittingTables searchTables(const ScoreRanges &ranges, qint64 positives, qint64 negatives, const SearchOptions &options);

/// The same for every division of `total` into classes whose prevalence is within `prevalence`.
FittingTables searchTablesOfTotal(const ScoreRanges &ranges, qint64 total, Interval prevalence,
                                  const SearchOptions &options);

/// The least and greatest counts out of `total` whose share is in range; the first is the greater if there is none.
std::pair<qint64, qint64> countsInRange(const ScoreRange &range, qint64 total);

} // namespace caveat
