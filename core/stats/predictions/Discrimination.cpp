#include "core/stats/predictions/Discrimination.h"

#include "core/stats/predictions/Moments.h"

namespace caveat {
namespace {

// DeLong's placements: how many patients with the other outcome this one is rightly ranked against. They stay counts
// until the end, so that equal placements cancel exactly.

double eventPlacement(const Tie &tie)
{
    return tie.nonEventsBelow + 0.5 * tie.nonEvents;
}

double nonEventPlacement(const Tie &tie, qint64 events)
{
    return static_cast<double>(events - tie.eventsBelow) - 0.5 * tie.events;
}

} // namespace

Defined<WithError> aucOf(const Ranking &ranking)
{
    if (!ranking.hasBothOutcomes())
        return undefined(Undefined::OneClass);
    const auto events = static_cast<double>(ranking.events());
    const auto nonEvents = static_cast<double>(ranking.nonEvents());
    Moments ofEvents;
    Moments ofNonEvents;
    double rightPairs = 0;
    for (const Tie &tie : ranking.ties()) {
        rightPairs += tie.events * eventPlacement(tie);
        ofEvents.add(eventPlacement(tie) / nonEvents, tie.events);
        ofNonEvents.add(nonEventPlacement(tie, ranking.events()) / events, tie.nonEvents);
    }
    return WithError{rightPairs / (events * nonEvents), seOfTwoMeans(ofEvents, ofNonEvents)};
}

Defined<WithError> aucDifference(std::span<const quint8> outcomes, const Ranking &baseline, const Ranking &newer)
{
    if (!baseline.hasBothOutcomes())
        return undefined(Undefined::OneClass);
    const qint64 eventCount = baseline.events();
    const auto events = static_cast<double>(eventCount);
    const auto nonEvents = static_cast<double>(baseline.nonEvents());
    Moments ofEvents;
    Moments ofNonEvents;
    double pairsGained = 0;
    for (size_t row = 0; row < outcomes.size(); ++row) {
        const Tie &before = baseline.tieOfRow(row);
        const Tie &after = newer.tieOfRow(row);
        if (outcomes[row]) {
            const double gain = eventPlacement(after) - eventPlacement(before);
            pairsGained += gain;
            ofEvents.add(gain / nonEvents);
        } else {
            ofNonEvents.add((nonEventPlacement(after, eventCount) - nonEventPlacement(before, eventCount)) / events);
        }
    }
    return WithError{pairsGained / (events * nonEvents), seOfTwoMeans(ofEvents, ofNonEvents)};
}

Defined<Interval> normalLimits(const WithError &estimate)
{
    return estimate.se.map([&](double se) { return Interval{estimate.value - z95 * se, estimate.value + z95 * se}; });
}

Defined<Interval> aucLimits(const WithError &auc)
{
    return normalLimits(auc).map(
        [](Interval limits) { return Interval{std::max(0.0, limits.lower), std::min(1.0, limits.upper)}; });
}

Defined<ZTest> zTestOf(const WithError &estimate)
{
    return estimate.se.and_then([&](double se) -> Defined<ZTest> {
        // Two models that rank everyone alike do not differ, though the ratio is 0/0.
        if (estimate.value == 0)
            return ZTest{0};
        if (se == 0)
            return undefined(Undefined::NoVariance);
        return ZTest{estimate.value / se};
    });
}

Defined<> averagePrecision(const Ranking &ranking)
{
    if (ranking.events() == 0)
        return undefined(Undefined::NoEvents);
    double sum = 0;
    for (const Tie &tie : ranking.ties()) {
        const TwoByTwo table = ranking.tableFrom(tie);
        sum += tie.events * static_cast<double>(table.tp) / static_cast<double>(table.tp + table.fp);
    }
    return sum / static_cast<double>(ranking.events());
}

double netBenefit(const TwoByTwo &table, double threshold)
{
    return (static_cast<double>(table.tp) - static_cast<double>(table.fp) * threshold / (1 - threshold))
           / static_cast<double>(table.total());
}

} // namespace caveat
