#include "core/stats/fit/Averages.h"

namespace caveat {
namespace {

/// Limits on the mean of a score from the means of two others. Each rises with both.
struct AverageRule
{
    std::array<Measure, 3> measures;
    double (*least)(double, double);
    double (*most)(double, double);
    bool holdsForClasses;
};

// A score that lies between two others in every table is at least their sum less one, and so is its mean.
double sumLessOne(double a, double b)
{
    return std::max(a + b - 1, 0.0);
}

double cappedSum(double a, double b)
{
    return std::min(a + b, 1.0);
}

double arithmeticMean(double a, double b)
{
    return (a + b) / 2;
}

// These two are concave, so the mean of the score is at most the score of the means.
double harmonicMean(double a, double b)
{
    return a + b > 0 ? 2 * a * b / (a + b) : 0;
}

double geometricMean(double a, double b)
{
    return std::sqrt(a * b);
}

constexpr std::array averageRules{
    AverageRule{{Measure::F1, Measure::Sensitivity, Measure::Ppv}, sumLessOne, harmonicMean, true},
    AverageRule{{Measure::FowlkesMallows, Measure::Sensitivity, Measure::Ppv}, sumLessOne, geometricMean, true},
    AverageRule{
        {Measure::BalancedAccuracy, Measure::Sensitivity, Measure::Specificity}, arithmeticMean, arithmeticMean, false},
    AverageRule{{Measure::Accuracy, Measure::Sensitivity, Measure::Specificity}, sumLessOne, cappedSum, false},
    AverageRule{{Measure::Accuracy, Measure::Ppv, Measure::Npv}, sumLessOne, cappedSum, false},
};

} // namespace

AverageTests testAverages(const ScoreRanges &ranges, Averaging averaging)
{
    QMap<Measure, Interval> given;
    for (const ScoreRange &range : ranges)
        given[range.measure] = {std::max(range.low.value(), 0.0), std::max(range.high.value(), 0.0)};
    AverageTests tests;
    for (const AverageRule &rule : averageRules) {
        const auto [score, a, b] = rule.measures;
        if (!given.contains(score) || !given.contains(a) || !given.contains(b)
            || (averaging == Averaging::Classes && !rule.holdsForClasses))
            continue;
        ++tests.applied;
        const Interval allowed{rule.least(given[a].lower, given[b].lower), rule.most(given[a].upper, given[b].upper)};
        constexpr double roundingError = 1e-14;
        if (given[score].upper < allowed.lower - roundingError || given[score].lower > allowed.upper + roundingError)
            tests.conflict = {Conflict::EvenAsAverages, {score, a, b}, allowed};
    }
    return tests;
}

} // namespace caveat
