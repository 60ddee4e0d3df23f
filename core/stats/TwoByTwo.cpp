#include "core/stats/TwoByTwo.h"

#include "core/base/Tr.h"
#include "core/stats/MeasureFraction.h"

namespace caveat {
namespace {

bool isPlainProportion(Measure measure)
{
    return !isRatio(measure) && !isSquared(measure) && measure != Measure::F1 && measure != Measure::BalancedAccuracy;
}

Interval ratioLimits(Measure ratio, const Cells<double> &cells)
{
    const auto [tp, fp, fn, tn] = cells;
    const double margins = 1 / (tp + fn) + 1 / (fp + tn);
    double variance = 1 / tp + 1 / fp + 1 / fn + 1 / tn;
    if (ratio == Measure::LrPositive)
        variance = 1 / tp + 1 / fp - margins;
    else if (ratio == Measure::LrNegative)
        variance = 1 / fn + 1 / tn - margins;
    const double factor = std::exp(z95 * std::sqrt(std::max(variance, 0.0)));
    const double value = realValue(ratio, cells);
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
Interval mccLimits(double phi, const Cells<double> &cells)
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
    QString noneCalled = Tr::tr("The model called nobody positive.");
    QString allCalled = Tr::tr("The model called nobody negative.");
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
    const double value = realValue(measure, cellsOf<double>(table));
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

Estimate estimateOf(Measure measure, const TwoByTwo &table)
{
    const std::optional<double> value = valueOf(measure, table);
    if (!value)
        return {.reason = whyUndefined(measure, table)};
    if (isPlainProportion(measure)) {
        const auto [count, total] = fractionOf(measure, cellsOf<qint64>(table));
        return {value, wilsonInterval(count, total), clopperPearsonInterval(count, total)};
    }
    if (measure == Measure::F1)
        return {value, f1Limits(table)};
    if (measure == Measure::BalancedAccuracy)
        return {value, balancedAccuracyLimits(table)};
    if (measure == Measure::FowlkesMallows)
        return {.value = value, .reason = Tr::tr("No interval is calculated for this measure.")};
    if (measure == Measure::Mcc && table.fp + table.fn > 0 && table.tp + table.tn > 0)
        return {value, mccLimits(*value, cellsOf<double>(table))};
    if (isRatio(measure) && *value > 0 && std::isfinite(*value))
        return {value, ratioLimits(measure, cellsOf<double>(table))};
    return {.value = value, .reason = Tr::tr("A cell of the table is empty, so there is no interval.")};
}

Estimate estimateWithHalfAdded(Measure ratio, const TwoByTwo &table)
{
    const auto [tp, fp, fn, tn] = cellsOf<double>(table);
    const Cells<double> cells{tp + 0.5, fp + 0.5, fn + 0.5, tn + 0.5};
    return {realValue(ratio, cells), ratioLimits(ratio, cells)};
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
