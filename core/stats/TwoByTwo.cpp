#include "core/stats/TwoByTwo.h"

#include "core/base/Tr.h"

#include <cmath>

namespace caveat {
namespace {

struct Share
{
    qint64 count;
    qint64 total;
};

/// The counts behind a measure that is a plain proportion.
std::optional<Share> shareOf(Measure measure, const TwoByTwo &t)
{
    switch (measure) {
    case Measure::Sensitivity:
        return Share{t.tp, t.positives()};
    case Measure::Specificity:
        return Share{t.tn, t.negatives()};
    case Measure::FalsePositiveRate:
        return Share{t.fp, t.negatives()};
    case Measure::Ppv:
        return Share{t.tp, t.tp + t.fp};
    case Measure::Npv:
        return Share{t.tn, t.tn + t.fn};
    case Measure::Accuracy:
        return Share{t.tp + t.tn, t.total()};
    case Measure::Prevalence:
        return Share{t.positives(), t.total()};
    default:
        return std::nullopt;
    }
}

struct Cells
{
    double tp;
    double fp;
    double fn;
    double tn;
};

Cells cellsOf(const TwoByTwo &t, double added = 0)
{
    const auto cell = [added](qint64 count) { return static_cast<double>(count) + added; };
    return {cell(t.tp), cell(t.fp), cell(t.fn), cell(t.tn)};
}

/// NaN for 0/0.
double compositeValue(Measure measure, const Cells &cells)
{
    const auto [tp, fp, fn, tn] = cells;
    const double p = tp + fn;
    const double n = fp + tn;
    switch (measure) {
    case Measure::F1:
        return 2 * tp / (2 * tp + fp + fn);
    case Measure::BalancedAccuracy:
        return (tp / p + tn / n) / 2;
    case Measure::Mcc:
        return (tp * tn - fp * fn) / std::sqrt(p * n * (tp + fp) * (tn + fn));
    case Measure::FowlkesMallows:
        return tp / std::sqrt(p * (tp + fp));
    case Measure::LrPositive:
        return (tp / p) / (fp / n);
    case Measure::LrNegative:
        return (fn / p) / (tn / n);
    default:
        return tp * tn / (fp * fn);
    }
}

Interval ratioLimits(Measure ratio, const Cells &cells)
{
    const auto [tp, fp, fn, tn] = cells;
    const double margins = 1 / (tp + fn) + 1 / (fp + tn);
    double variance = 1 / tp + 1 / fp + 1 / fn + 1 / tn;
    if (ratio == Measure::LrPositive)
        variance = 1 / tp + 1 / fp - margins;
    else if (ratio == Measure::LrNegative)
        variance = 1 / fn + 1 / tn - margins;
    const double factor = std::exp(z95 * std::sqrt(std::max(variance, 0.0)));
    const double value = compositeValue(ratio, cells);
    return {value / factor, value * factor};
}

/// F1 is 2J / (1 + J), where J = TP / (TP + FP + FN) is a plain proportion.
Interval f1Limits(const TwoByTwo &t)
{
    const auto [lower, upper] = wilsonInterval(t.tp, t.tp + t.fp + t.fn);
    return {2 * lower / (1 + lower), 2 * upper / (1 + upper)};
}

/// Squares and adds the distances to the Wilson limits of two independent proportions.
Interval balancedAccuracyLimits(const TwoByTwo &t)
{
    const double a = *valueOf(Measure::Sensitivity, t);
    const double b = *valueOf(Measure::Specificity, t);
    const Interval first = wilsonInterval(t.tp, t.positives());
    const Interval second = wilsonInterval(t.tn, t.negatives());
    return {(a + b - std::hypot(a - first.lower, b - second.lower)) / 2,
            (a + b + std::hypot(first.upper - a, second.upper - b)) / 2};
}

/// The large-sample variance of a phi coefficient, on Fisher's z scale.
Interval mccLimits(double phi, const Cells &cells)
{
    const auto [tp, fp, fn, tn] = cells;
    const double total = tp + fp + fn + tn;
    const auto skew = [total](double part) { return (2 * part - total) / std::sqrt(part * (total - part)); };
    const double a = skew(tp + fn);
    const double b = skew(tp + fp);
    const double square = phi * phi;
    const double variance = (1 - square + phi * (1 + square / 2) * a * b - 0.75 * square * (a * a + b * b)) / total;
    const double margin = z95 * std::sqrt(std::max(variance, 0.0)) / (1 - square);
    return {std::tanh(std::atanh(phi) - margin), std::tanh(std::atanh(phi) + margin)};
}

QString whyUndefined(Measure measure, const TwoByTwo &t)
{
    const QString noneCalled = Tr::tr("The model called nobody positive.");
    const QString allCalled = Tr::tr("The model called nobody negative.");
    if (t.total() == 0)
        return Tr::tr("The table is empty.");
    if (measure == Measure::Ppv)
        return noneCalled;
    if (measure == Measure::Npv)
        return allCalled;
    if (t.positives() == 0)
        return Tr::tr("Nobody in the table has the condition.");
    if (t.negatives() == 0)
        return Tr::tr("Everybody in the table has the condition.");
    return t.tp + t.fp == 0 ? noneCalled : allCalled;
}

} // namespace

std::optional<double> valueOf(Measure measure, const TwoByTwo &table)
{
    const std::optional<Share> share = shareOf(measure, table);
    const double value = share ? static_cast<double>(share->count) / static_cast<double>(share->total)
                               : compositeValue(measure, cellsOf(table));
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

Estimate estimateOf(Measure measure, const TwoByTwo &table)
{
    const std::optional<double> value = valueOf(measure, table);
    if (!value)
        return {.reason = whyUndefined(measure, table)};
    if (const std::optional<Share> share = shareOf(measure, table))
        return {value, wilsonInterval(share->count, share->total), clopperPearsonInterval(share->count, share->total)};
    if (measure == Measure::F1)
        return {value, f1Limits(table)};
    if (measure == Measure::BalancedAccuracy)
        return {value, balancedAccuracyLimits(table)};
    if (measure == Measure::FowlkesMallows)
        return {.value = value, .reason = Tr::tr("No interval is calculated for this measure.")};
    if (measure == Measure::Mcc && table.fp + table.fn > 0 && table.tp + table.tn > 0)
        return {value, mccLimits(*value, cellsOf(table))};
    if (isRatio(measure) && *value > 0 && std::isfinite(*value))
        return {value, ratioLimits(measure, cellsOf(table))};
    return {.value = value, .reason = Tr::tr("A cell of the table is empty, so there is no interval.")};
}

Estimate estimateWithHalfAdded(Measure ratio, const TwoByTwo &table)
{
    const Cells cells = cellsOf(table, 0.5);
    return {compositeValue(ratio, cells), ratioLimits(ratio, cells)};
}

bool hasEmptyCell(const TwoByTwo &table)
{
    return std::min({table.tp, table.fp, table.fn, table.tn}) == 0;
}

double commonerClassAccuracy(const TwoByTwo &table)
{
    return static_cast<double>(std::max(table.positives(), table.negatives())) / static_cast<double>(table.total());
}

Estimate predictiveValueAt(Measure ppvOrNpv, const TwoByTwo &table, double prevalence)
{
    // Bayes' rule: the odds after the test are the odds before it times the likelihood ratio.
    const bool positive = ppvOrNpv == Measure::Ppv;
    const auto afterTest = [=](double ratio) {
        const double risk = 1 - 1 / (1 + ratio * prevalence / (1 - prevalence));
        return positive ? risk : 1 - risk;
    };
    Estimate estimate = estimateOf(positive ? Measure::LrPositive : Measure::LrNegative, table);
    if (estimate.value)
        estimate.value = afterTest(*estimate.value);
    if (estimate.limits) {
        const auto [lower, upper] = std::minmax({afterTest(estimate.limits->lower), afterTest(estimate.limits->upper)});
        estimate.limits = {lower, upper};
    }
    return estimate;
}

std::optional<TwoByTwo> scaledTo(qint64 people, const TwoByTwo &table, std::optional<double> prevalence)
{
    if (table.total() == 0 || (prevalence && (table.positives() == 0 || table.negatives() == 0)))
        return std::nullopt;
    const auto part = [](qint64 whole, double share) { return qRound64(static_cast<double>(whole) * share); };
    const qint64 positives = part(people, prevalence.value_or(*valueOf(Measure::Prevalence, table)));
    const qint64 tp = part(positives, valueOf(Measure::Sensitivity, table).value_or(0));
    const qint64 tn = part(people - positives, valueOf(Measure::Specificity, table).value_or(0));
    return TwoByTwo{tp, people - positives - tn, positives - tp, tn};
}

} // namespace caveat
