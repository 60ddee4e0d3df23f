#pragma once

#include "core/base/EnumNames.h"
#include "core/stats/Interval.h"

#include <array>

namespace caveat {

/// A confusion matrix: true and false positives and negatives.
struct TwoByTwo
{
    qint64 tp = 0;
    qint64 fp = 0;
    qint64 fn = 0;
    qint64 tn = 0;

    /// Those with the condition, whatever the model said.
    qint64 positives() const { return tp + fn; }
    qint64 negatives() const { return fp + tn; }
    qint64 total() const { return positives() + negatives(); }

    bool operator==(const TwoByTwo &) const = default;
};

enum class Measure {
    Sensitivity,
    Specificity,
    Ppv,
    Npv,
    Accuracy,
    F1,
    BalancedAccuracy,
    Mcc,
    LrPositive,
    LrNegative,
    OddsRatio,
    FowlkesMallows,
    FalsePositiveRate,
    Prevalence,
};
template <>
inline constexpr std::array enumNames<Measure>{
    "sensitivity",         "specificity", "ppv",         "npv",         "accuracy", "f1",
    "balanced_accuracy",   "mcc",         "lr_positive", "lr_negative", "dor",      "fowlkes_mallows",
    "false_positive_rate", "prevalence"};

/// The measures that a table shows, in the order of showing.
inline constexpr std::array tableMeasures{
    Measure::Sensitivity, Measure::Specificity, Measure::FalsePositiveRate, Measure::Ppv,
    Measure::Npv,         Measure::Accuracy,    Measure::BalancedAccuracy,  Measure::F1,
    Measure::Mcc,         Measure::LrPositive,  Measure::LrNegative,        Measure::OddsRatio,
    Measure::Prevalence};

/// The likelihood ratios and the odds ratio, which have no upper bound.
constexpr bool isRatio(Measure measure)
{
    return measure == Measure::LrPositive || measure == Measure::LrNegative || measure == Measure::OddsRatio;
}

/// Translated.
struct MeasureNames
{
    QString clinical;        ///< "Positive predictive value"
    QString machineLearning; ///< "Precision"; empty where the name is the same
    QString inSentence;      ///< "PPV", "sensitivity"
    QString meaning;
};
MeasureNames namesOf(Measure measure);

struct Estimate
{
    std::optional<double> value;         ///< none if undefined; a ratio may be infinite
    std::optional<Interval> limits;      ///< Wilson's for a proportion; none for a ratio of zero or infinity
    std::optional<Interval> exactLimits; ///< Clopper-Pearson; proportions only
    QString reason;                      ///< why the value or its limits are missing, as a translated sentence
};

/// The value alone, which is cheap. None where it would be 0/0.
std::optional<double> valueOf(Measure measure, const TwoByTwo &table);
Estimate estimateOf(Measure measure, const TwoByTwo &table);
/// A ratio after adding 0.5 to every cell, the usual remedy for an empty one.
Estimate estimateWithHalfAdded(Measure ratio, const TwoByTwo &table);
bool hasEmptyCell(const TwoByTwo &table);

/// The accuracy of giving everyone the commoner class. The table is not empty.
double commonerClassAccuracy(const TwoByTwo &table);

/// PPV or NPV where sensitivity and specificity are the table's but prevalence, above 0 and below 1, is another.
Estimate predictiveValueAt(Measure ppvOrNpv, const TwoByTwo &table, double prevalence);

/// The table scaled to exactly `people`, at its own prevalence or another. None if it lacks a class that is needed.
std::optional<TwoByTwo> scaledTo(qint64 people, const TwoByTwo &table, std::optional<double> prevalence = {});

} // namespace caveat
