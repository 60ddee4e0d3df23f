#include "core/stats/predictions/Calibration.h"

#include <boost/math/special_functions/gamma.hpp>

namespace caveat {
namespace {

Defined<> ifFinite(double value, Undefined otherwise)
{
    return std::isfinite(value) ? Defined<>(value) : undefined(otherwise);
}

/// Nobody with an impossible outcome adds nothing, where plain arithmetic would give 0 · ∞.
double tieLogLikelihood(double p, qint64 events, qint64 nonEvents)
{
    return (events > 0 ? static_cast<double>(events) * std::log(p) : 0)
           + (nonEvents > 0 ? static_cast<double>(nonEvents) * std::log1p(-p) : 0);
}

} // namespace

ProbabilityScores scoreProbabilities(const Ranking &ranking)
{
    double squares = 0, logLikelihood = 0, expected = 0, excess = 0, excessVariance = 0;
    for (const Tie &tie : ranking.ties()) {
        const double p = tie.p;
        const double q = 1 - p;
        squares += tie.events * q * q + tie.nonEvents * p * p;
        logLikelihood += tieLogLikelihood(p, tie.events, tie.nonEvents);
        expected += tie.size() * p;
        excess += (tie.events * q - tie.nonEvents * p) * (q - p);
        excessVariance += tie.size() * (q - p) * (q - p) * p * q;
    }
    const double brier = squares / static_cast<double>(ranking.size());
    const double prevalence = ranking.prevalence();
    return {brier, ifFinite(1 - brier / (prevalence * (1 - prevalence)), Undefined::OneClass),
            ifFinite(logLikelihood, Undefined::CertainAndWrong),
            ifFinite(static_cast<double>(ranking.events()) / expected, Undefined::ZeroExpected),
            ifFinite(excess / std::sqrt(excessVariance), Undefined::NoVariance).map([](double z) { return ZTest{z}; })};
}

double nullLogLikelihood(const Ranking &ranking)
{
    return tieLogLikelihood(ranking.prevalence(), ranking.events(), ranking.nonEvents());
}

Defined<> nagelkerkeR2(const Ranking &ranking, double logLikelihood)
{
    if (!ranking.hasBothOutcomes())
        return undefined(Undefined::OneClass);
    const double null = nullLogLikelihood(ranking);
    const auto n = static_cast<double>(ranking.size());
    return ifFinite(std::expm1(2 * (null - logLikelihood) / n) / std::expm1(2 * null / n), Undefined::OutOfRange);
}

QList<RiskGroup> riskGroups(const Ranking &ranking)
{
    const std::span<const Tie> ties = ranking.ties();
    QList<RiskGroup> groups;
    auto tie = ties.begin();
    for (int tenth = 1; tenth <= 10; ++tenth) {
        const double top =
            quantileOf(ranking.size(), tenth * 0.1, [&ranking](qint64 rank) { return ranking.atRank(rank); });
        // The lowest probability is itself the first break, and belongs to the group above it.
        if (top == ties.front().p && tenth < 10)
            continue;
        RiskGroup group;
        for (; tie != ties.end() && tie->p <= top; ++tie) {
            group.size += tie->size();
            group.observed += tie->events;
            group.expected += tie->size() * tie->p;
        }
        if (group.size > 0)
            groups << group;
    }
    return groups;
}

HosmerLemeshow hosmerLemeshow(const QList<RiskGroup> &groups)
{
    double sum = 0;
    for (const RiskGroup &group : groups) {
        const double gap = static_cast<double>(group.observed) - group.expected;
        sum += gap * gap / group.expected + gap * gap / (static_cast<double>(group.size) - group.expected);
    }
    const Defined<> statistic = ifFinite(sum, Undefined::ZeroExpected);
    if (groups.size() < 3)
        return {statistic, undefined(Undefined::TooFewGroups), undefined(Undefined::TooFewGroups)};
    const auto freedom = static_cast<double>(groups.size() - 2);
    return {statistic, freedom,
            statistic.map([freedom](double x) { return boost::math::gamma_q(freedom / 2, x / 2); })};
}

} // namespace caveat
