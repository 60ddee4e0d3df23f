#include "core/stats/predictions/SmoothCalibration.h"

namespace caveat {
namespace {

/// The distance from `x` to the furthest of its `count` nearest patients.
double neighbourRadius(const Ranking &ranking, double x, qint64 count)
{
    qint64 first = 0;
    for (qint64 last = ranking.size() - count; first < last;) {
        const qint64 middle = (first + last) / 2;
        if (x - ranking.atRank(middle) > ranking.atRank(middle + count) - x)
            first = middle + 1;
        else
            last = middle;
    }
    return std::max(x - ranking.atRank(first), ranking.atRank(first + count - 1) - x);
}

/// The value at `x` of a straight line fitted with tricube weights.
double localFit(std::span<const Tie> ties, double x, double radius)
{
    const auto first = std::ranges::partition_point(ties, [=](const Tie &tie) { return x - tie.p > 0.999 * radius; });
    const auto last = std::ranges::partition_point(ties, [=](const Tie &tie) { return tie.p - x <= 0.999 * radius; });
    const double perRadius = 1 / std::max(radius, std::numeric_limits<double>::min());
    double weight = 0, sumX = 0, sumXX = 0, sumY = 0, sumXY = 0;
    for (const Tie &tie : std::span(first, last)) {
        const double offset = tie.p - x;
        const double distance = std::abs(offset) * perRadius;
        const double closeness = distance <= 0.001 ? 1 : 1 - distance * distance * distance;
        const double tricube = closeness * closeness * closeness;
        const double all = tricube * tie.size();
        const double events = tricube * tie.events;
        weight += all;
        sumX += all * offset;
        sumXX += all * offset * offset;
        sumY += events;
        sumXY += events * offset;
    }
    const double meanX = sumX / weight;
    const double meanY = sumY / weight;
    const double variance = sumXX / weight - meanX * meanX;
    // Neighbours that lie too close together give a mean but no slope.
    const double leastSpread = 0.001 * (ties.back().p - ties.front().p);
    if (variance <= leastSpread * leastSpread)
        return meanY;
    return meanY - meanX * (sumXY / weight - meanX * meanY) / variance;
}

QList<QPointF> lowessCurve(const Ranking &ranking)
{
    const std::span<const Tie> ties = ranking.ties();
    const qint64 neighbours = std::min(ranking.size(), std::max<qint64>(2, 2 * ranking.size() / 3));
    const double spacing = 0.01 * (ties.back().p - ties.front().p);
    QList<QPointF> curve;
    for (auto tie = ties.begin(); tie != ties.end();) {
        curve.append({tie->p, localFit(ties, tie->p, neighbourRadius(ranking, tie->p, neighbours))});
        tie = std::max(tie + 1, std::ranges::upper_bound(ties, tie->p + spacing, {}, &Tie::p) - 1);
    }
    return curve;
}

} // namespace

SmoothCalibration smoothCalibration(const Ranking &ranking)
{
    SmoothCalibration smooth{lowessCurve(ranking)};
    std::vector<double> errors;
    errors.reserve(ranking.size());
    auto next = smooth.curve.cbegin();
    for (const Tie &tie : ranking.ties()) {
        if (next->x() < tie.p)
            ++next;
        double observed = next->y();
        if (next->x() > tie.p) {
            const QPointF before = *std::prev(next);
            observed = std::lerp(before.y(), next->y(), (tie.p - before.x()) / (next->x() - before.x()));
        }
        const double error = std::abs(tie.p - observed);
        errors.insert(errors.end(), tie.size(), error);
        smooth.meanError += error * tie.size();
        smooth.largestError = std::max(smooth.largestError, error);
    }
    smooth.meanError /= static_cast<double>(ranking.size());
    smooth.error90 = quantileOf(ranking.size(), 0.9, [&errors](qint64 rank) {
        std::ranges::nth_element(errors, errors.begin() + rank);
        return errors[rank];
    });
    return smooth;
}

} // namespace caveat
