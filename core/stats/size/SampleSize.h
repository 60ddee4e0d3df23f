#pragma once

#include "core/base/EnumNames.h"
#include "core/stats/Fields.h"
#include "core/stats/Interval.h"

#include <array>

namespace caveat {

/// The first three develop a model for that kind of outcome; the last tests a finished model of a binary one.
enum class SizeKind { Binary, Survival, Continuous, Validation };
template <>
inline constexpr std::array enumNames<SizeKind>{"binary", "survival", "continuous", "validation"};

/// How well the model is expected to predict. The names are those of the fields.
enum class Strength { CoxSnell, Nagelkerke, CStatistic, RSquared };
template <>
inline constexpr std::array enumNames<Strength>{"csrsquared", "nagrsquared", "cstatistic", "rsquared"};

struct SurvivalFollowUp
{
    double rate = 0; ///< events per person and unit of time
    double mean = 0;
    std::optional<double> timepoint;
};

struct OutcomeSpread
{
    double mean = 0;
    double sd = 0;
    double margin = 0.1; ///< the error allowed in the mean, as a share of it
};

/// The spread of a model's predictions in the population where it is to be tested.
struct RiskSpread
{
    enum Kind {
        FromCStatistic, ///< a linear predictor that is normal within each class
        Normal,         ///< the mean and SD of the linear predictor
        Beta,           ///< the shapes of the risks
    };

    Kind kind = FromCStatistic;
    double first = 0;
    double second = 0;
};

struct NetBenefitTarget
{
    double sensitivity = 0;
    double specificity = 0;
    double threshold = 0;
    double width = 0.2;
};

/// The widths of 95% intervals that a validation should reach.
struct ValidationTargets
{
    double observedExpected = 1;
    double observedExpectedWidth = 0.2;
    double slopeWidth = 0.2;
    double cStatisticWidth = 0.1;
    RiskSpread risks;
    std::optional<NetBenefitTarget> netBenefit;
};

struct SizeInput
{
    SizeKind kind = SizeKind::Binary;
    std::optional<qint64> patients; ///< what the study had
    std::optional<qint64> events;
    Strength strength = Strength::Nagelkerke;
    double expected = 0; ///< in the measure of `strength`

    qint64 parameters = 0;                ///< development
    double shrinkage = 0.9;               ///< development
    double prevalence = 0;                ///< binary and validation
    SurvivalFollowUp followUp;            ///< survival
    std::optional<OutcomeSpread> outcome; ///< continuous
    ValidationTargets targets;
};

/// Reads fields named as the arguments of pmsampsize and pmvalsampsize, and `patients` and `events`.
FromFields<SizeInput> readSizeInput(const Fields &fields);

enum class Criterion {
    Shrinkage,
    Optimism,
    OverallRisk,
    RiskAtTimepoint,
    ResidualSd,
    MeanOutcome,
    ObservedExpected,
    CalibrationSlope,
    CStatistic,
    NetBenefit,
};

struct Requirement
{
    Criterion criterion;
    qint64 n = 0;
};

struct SampleSize
{
    qint64 n = 0; ///< the largest requirement
    QList<Requirement> requirements;
    std::optional<double> events;
    double shrinkage = 0;
    double coxSnell = 0;
    double maxCoxSnell = 0;
    std::optional<double> risk;     ///< survival: at the time point
    std::optional<Interval> limits; ///< of that risk, or of a continuous outcome's mean, with `n` patients
};

/// The minimum by the criteria of Riley and others. Refuses an R² that the outcome cannot reach.
FromFields<SampleSize> rileyMinimum(const SizeInput &input);

/// To a number of decimals, as the published tools round some of their steps.
double roundedTo(double value, int decimals);

} // namespace caveat
