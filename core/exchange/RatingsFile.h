#pragma once

#include "core/exchange/TableReader.h"
#include "core/stats/Agreement.h"

namespace caveat {

struct RatingChoices
{
    /// The whole scale in its order; or empty, for the answers that the file holds.
    QStringList categories;
    /// Empty for every column but those that name the subjects.
    QStringList raters;
};

struct RatingsFile
{
    static constexpr int maxCategories = 200;
    static constexpr qsizetype maxRatings = 10'000'000;

    Ratings ratings;
    QStringList raters;
    QStringList categories;
};

/// A row for each subject and a column for each rater. Letter case does not count, and 1.0 is 1.
Read<RatingsFile> readRatings(const TableReader &table, const RatingChoices &choices);

} // namespace caveat
