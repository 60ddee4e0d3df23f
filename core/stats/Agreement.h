#pragma once

#include "core/stats/Interval.h"

#include <QList>

#include <optional>
#include <vector>

// Agreement between raters, after Gwet, Handbook of Inter-Rater Reliability, 4th edition. docs/teams.md has the
// formulas.
namespace caveat {

/// A category of the scale, from 0, or nothing where the rater gave none.
using Rating = std::optional<int>;

struct Ratings
{
    /// The size of the scale, counting categories that no one chose.
    int categories = 0;
    int raters = 0;
    /// One for each rater of the first subject, then of the second, and so on.
    std::vector<Rating> cells;
    /// Whether neighbouring categories are more alike than distant ones.
    bool isOrdered = false;
};

struct Coefficient
{
    std::optional<double> value; ///< nothing where it is 0/0, as when everyone always gives one answer
    std::optional<double> standardError;
    std::optional<Interval> limits; ///< nothing where the subjects do not vary enough to give any
    double observed = 0;
    double chance = 0;
};

struct CohenKappa
{
    Coefficient unweighted;
    /// Only for an ordered scale.
    std::optional<Coefficient> linear;
    std::optional<Coefficient> quadratic;
};

struct Agreement
{
    int raters = 0;
    qint64 subjects = 0;             ///< with two ratings or more; if none, there are no figures
    qint64 completeSubjects = 0;     ///< rated by everyone
    std::optional<double> unanimous; ///< as a share of the complete subjects
    Coefficient pairwise;
    std::optional<CohenKappa> cohen; ///< for two raters
    Coefficient fleiss;
    Coefficient gwet;
    Coefficient krippendorff;
};

Agreement agreementOf(const Ratings &ratings);

} // namespace caveat
