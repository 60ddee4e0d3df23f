#pragma once

#include "core/stats/Fields.h"
#include "core/stats/fit/TableSearch.h"

namespace caveat {

/// The scores that the fit check takes, in the order of showing.
inline constexpr std::array fitMeasures{
    Measure::Accuracy,  Measure::Sensitivity,      Measure::Specificity, Measure::Ppv,        Measure::Npv,
    Measure::F1,        Measure::BalancedAccuracy, Measure::Mcc,         Measure::LrPositive, Measure::LrNegative,
    Measure::OddsRatio, Measure::FowlkesMallows,   Measure::Prevalence};

/// The short name of a score's field and option: `acc`, `sens`.
QString fieldOf(Measure measure);

enum class Averaging { None, Folds, Classes };
template <>
inline constexpr std::array enumNames<Averaging>{"none", "folds", "classes"};

struct FitInput
{
    QMap<Measure, PrintedNumber> scores;
    std::optional<qint64> positives;
    std::optional<qint64> negatives;
    std::optional<qint64> total; ///< if two of the counts are known, so is the third
    Averaging averaging = Averaging::None;
    int tolerance = 50; ///< in hundredths of a score's last digit

    bool operator==(const FitInput &) const = default;
};

/// Reads a field for each score, and `positives`, `negatives`, `total`, `averaged` and `tolerance-units`.
FromFields<FitInput> readFitInput(const Fields &fields);

enum class FitVerdict { Fits, FitsIfTruncated, Fails, TooLittleInput };
template <>
inline constexpr std::array enumNames<FitVerdict>{"fits", "fits-if-truncated", "fails", "too-little-input"};

/// The plainest reason for a failure.
struct Conflict
{
    enum Kind {
        NoTable,     ///< none plainer than that no table of these counts has all the scores
        OutOfRange,  ///< no table has such a score
        Unreachable, ///< no whole number of cases gives this one score
        AtAnyPrevalence,
        EvenAsAverages,
    };

    Kind kind = NoTable;
    QList<Measure> measures;         ///< the score that the others settle comes first
    std::optional<Interval> implied; ///< what the others allow it to be
};

/// A change after which the scores would fit.
struct Mend
{
    enum Kind { LastDigit, SwapScores, SwapCounts, BalancedSet, LeaveOut };

    Kind kind;
    QList<Measure> measures;
    std::optional<TwoByTwo> example;
    std::optional<Interval> implied; ///< what the others allow a score that is left out to be
};

struct FitResult
{
    FitVerdict verdict = FitVerdict::TooLittleInput;
    std::optional<FittingTables> tables; ///< those behind the verdict; none without the total, or for averages
    std::optional<Interval> prevalence;  ///< what scores that fit imply, where the class sizes are unknown
    Conflict conflict;
    QList<Mend> mends;

    bool wouldFitWith(Mend::Kind kind) const;
};

/// The verdict is `Fails` only when that is proved.
FitResult checkFit(const FitInput &input);

enum class Digits {
    Rounded,
    MayBeCut,
    UpToNextUnit, ///< as `MayBeCut`, but 0.9 can also stand for exactly 1.0, as in published counts of tables
};
ScoreRanges rangesOf(const FitInput &input, Digits digits);
/// None if the total is unknown or the scores are averages.
std::optional<FittingTables> tablesThatFit(const FitInput &input, Digits digits);
/// The number of cases of which a score is a plain share, if it is one and that is known.
std::optional<qint64> casesBehind(Measure measure, const FitInput &input);

} // namespace caveat
