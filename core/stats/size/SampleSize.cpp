#include "core/stats/size/SampleSize.h"

#include "core/base/Tr.h"
#include "core/stats/size/RiskIntegrals.h"

#include <cmath>

namespace caveat {
namespace {

// The published formulas and tools use 1.96, and their worked examples depend on it.
constexpr double roundedZ = 1.96;
constexpr double allowedOptimism = 0.05;
constexpr double allowedRiskError = 0.05;
constexpr qint64 beyondAnyStudy = 1'000'000'000'000;

qint64 roundedUp(double n)
{
    return n > 0 && n < beyondAnyStudy ? static_cast<qint64>(std::ceil(n)) : beyondAnyStudy;
}

/// The least n from `from` on that is enough, where any n above one that is enough is enough too.
template <typename Condition>
qint64 smallestFrom(qint64 from, Condition isEnough)
{
    if (isEnough(static_cast<double>(from)))
        return from;
    qint64 enough = beyondAnyStudy;
    while (enough - from > 1) {
        const qint64 middle = from + (enough - from) / 2;
        (isEnough(static_cast<double>(middle)) ? enough : from) = middle;
    }
    return enough;
}

qint64 largestOf(const QList<Requirement> &requirements)
{
    return std::ranges::max(requirements, {}, &Requirement::n).n;
}

double eventsAmong(double n, const SizeInput &input)
{
    return input.kind == SizeKind::Survival ? n * input.followUp.rate * input.followUp.mean : n * input.prevalence;
}

double maxCoxSnell(const SizeInput &input)
{
    const double p = input.prevalence;
    if (input.kind == SizeKind::Binary)
        return 1 - std::exp(2 * (p * std::log(p) + (1 - p) * std::log(1 - p)));
    // Under an exponential model, with a whole number of events in 10,000 people.
    const double share = std::ceil(input.followUp.rate * (input.followUp.mean * 10'000)) / 10'000;
    return 1 - std::exp(2 * share * (std::log(share) - 1));
}

double expectedCoxSnell(const SizeInput &input, double maximum)
{
    if (input.strength == Strength::CStatistic)
        return coxSnellFromCStatistic(input.expected, input.prevalence);
    if (input.strength == Strength::CoxSnell)
        return input.expected;
    const double rounded = roundedTo(input.expected * maximum, 3);
    return rounded > 0 ? std::min(rounded, maximum) : input.expected * maximum;
}

/// Binary and survival outcomes.
FromFields<SampleSize> sizeForEvents(const SizeInput &input)
{
    SampleSize size;
    size.maxCoxSnell = maxCoxSnell(input);
    const double r2 = size.coxSnell = expectedCoxSnell(input, size.maxCoxSnell);
    if (size.maxCoxSnell <= 0)
        return tl::unexpected(FieldError{
            {},
            Tr::tr("The rate and the follow-up give several events per patient. Are they in the same unit of time?")});
    if (r2 > size.maxCoxSnell) {
        return tl::unexpected(
            FieldError{nameOf(input.strength), Tr::tr("With this share of events, the Cox-Snell R² cannot be above %1.")
                                                   .arg(decimalText(size.maxCoxSnell, 3))});
    }
    if (r2 >= input.shrinkage)
        return tl::unexpected(FieldError{{}, Tr::tr("The shrinkage must be above the Cox-Snell R².")});

    const auto toReach = [&](double shrinkage) {
        return roundedUp(static_cast<double>(input.parameters) / ((shrinkage - 1) * std::log(1 - r2 / shrinkage)));
    };
    const double forOptimism = r2 / (r2 + allowedOptimism * size.maxCoxSnell);
    size.shrinkage = std::max(input.shrinkage, forOptimism);
    size.requirements = {{Criterion::Shrinkage, toReach(input.shrinkage)}, {Criterion::Optimism, toReach(forOptimism)}};
    if (input.kind == SizeKind::Binary) {
        const double variance = input.prevalence * (1 - input.prevalence);
        size.requirements << Requirement{Criterion::OverallRisk,
                                         roundedUp(std::pow(roundedZ / allowedRiskError, 2) * variance)};
        return size;
    }
    const qint64 n = largestOf(size.requirements);
    size.requirements << Requirement{Criterion::RiskAtTimepoint, n};
    if (const auto [rate, mean, timepoint] = input.followUp; timepoint) {
        const double margin = roundedZ * std::sqrt(rate / (mean * static_cast<double>(n)));
        const auto risk = [time = *timepoint](double hazard) { return 1 - std::exp(-std::max(hazard, 0.0) * time); };
        size.risk = risk(rate);
        size.limits = {risk(rate - margin), risk(rate + margin)};
    }
    return size;
}

SampleSize sizeForContinuous(const SizeInput &input)
{
    const auto p = static_cast<double>(input.parameters);
    const double r2 = input.expected;
    const auto shrinkageWith = [=](double n) {
        return 1 + (p - 2) / (n * std::log(1 - (r2 * (n - p - 1) + p) / (n - 1)));
    };
    const auto shrinksLittle = [&](double n) { return shrinkageWith(n) >= input.shrinkage; };

    SampleSize size;
    size.requirements = {{Criterion::Shrinkage, smallestFrom(input.parameters + 2, shrinksLittle)},
                         {Criterion::Optimism, roundedUp(1 + p * (1 - r2) / allowedOptimism)},
                         {Criterion::ResidualSd, 234 + input.parameters}};
    // With hardly more patients than parameters the formula can pass by accident, and fail again with more.
    if (const qint64 n = largestOf(size.requirements); !shrinksLittle(static_cast<double>(n)))
        size.requirements.first().n = smallestFrom(n, shrinksLittle);
    if (const std::optional<OutcomeSpread> &outcome = input.outcome) {
        const auto error = [&](double n) { return tQuantile(n - p - 1) * outcome->sd * std::sqrt((1 - r2) / n); };
        const qint64 n = smallestFrom(largestOf(size.requirements), [&](double count) {
            return error(count) <= outcome->margin * std::abs(outcome->mean);
        });
        size.requirements << Requirement{Criterion::MeanOutcome, n};
        size.limits = {outcome->mean - error(static_cast<double>(n)), outcome->mean + error(static_cast<double>(n))};
    }
    size.shrinkage = shrinkageWith(static_cast<double>(largestOf(size.requirements)));
    return size;
}

/// The published tool searches for a standard error in steps of 0.0001.
double onGrid(double standardError)
{
    return std::ceil(standardError * 10'000) / 10'000;
}

qint64 sizeForNetBenefit(const NetBenefitTarget &target, double p)
{
    const auto [sensitivity, specificity, threshold, width] = target;
    const double error = roundedTo(onGrid(width / (2 * roundedZ)), 3);
    const double weight = (1 - p) / p * threshold / (1 - threshold);
    const double falseAlarms = weight * weight * (1 - specificity) * (specificity + (1 - specificity) / p) / (1 - p);
    return roundedUp((sensitivity * (1 - sensitivity) / p + falseAlarms) / (error * error));
}

SampleSize sizeForValidation(const SizeInput &input)
{
    const ValidationTargets &targets = input.targets;
    const double p = input.prevalence;
    const double c = input.expected;
    const double ratioError =
        onGrid(std::asinh(targets.observedExpectedWidth / (2 * targets.observedExpected)) / roundedZ);
    const double slopeError = targets.slopeWidth / (2 * roundedZ);
    const auto pinsDownC = [&](double n) {
        const double variance =
            c * (1 - c) * (1 + (n / 2 - 1) * ((1 - c) / (2 - c) + c / (1 + c))) / (n * n * p * (1 - p));
        return 2 * roundedZ * std::sqrt(variance) <= targets.cStatisticWidth;
    };
    SampleSize size;
    size.requirements = {
        {Criterion::ObservedExpected, roundedUp((1 - p) / (p * ratioError * ratioError))},
        {Criterion::CalibrationSlope, roundedUp(slopeVariance(targets.risks, c, p) / (slopeError * slopeError))},
        {Criterion::CStatistic, smallestFrom(1, pinsDownC)}};
    if (targets.netBenefit)
        size.requirements << Requirement{Criterion::NetBenefit, sizeForNetBenefit(*targets.netBenefit, p)};
    return size;
}

} // namespace

FromFields<SampleSize> rileyMinimum(const SizeInput &input)
{
    FromFields<SampleSize> size;
    if (input.kind == SizeKind::Validation)
        size = sizeForValidation(input);
    else
        size = input.kind == SizeKind::Continuous ? sizeForContinuous(input) : sizeForEvents(input);
    if (!size)
        return size;
    size->n = largestOf(size->requirements);
    if (size->n == beyondAnyStudy)
        return tl::unexpected(FieldError{{}, Tr::tr("No study could be large enough under these assumptions.")});
    if (input.kind != SizeKind::Continuous)
        size->events = eventsAmong(static_cast<double>(size->n), input);
    return size;
}

double roundedTo(double value, int decimals)
{
    // Through text, because multiplying by a power of ten can tip a value that is almost a half.
    return QString::number(value, 'f', decimals).toDouble();
}

} // namespace caveat
