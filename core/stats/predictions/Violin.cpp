#include "core/stats/predictions/Violin.h"

#include "core/stats/predictions/Moments.h"

namespace caveat {

Violin violinOf(const Ranking &ranking, bool ofEvents)
{
    const auto own = ofEvents ? &Tie::events : &Tie::nonEvents;
    const auto below = ofEvents ? &Tie::eventsBelow : &Tie::nonEventsBelow;
    const qint64 count = ofEvents ? ranking.events() : ranking.nonEvents();
    const auto quantile = [&](double share) {
        return quantileOf(count, share, [&](qint64 rank) {
            return std::prev(std::ranges::upper_bound(ranking.ties(), static_cast<qint32>(rank), {}, below))->p;
        });
    };
    const double lowest = quantile(0);
    const double highest = quantile(1);
    if (highest - lowest < 1e-12)
        return {QPolygonF(QList<QPointF>{{1, lowest}, {1, highest}}), lowest};

    constexpr int steps = 200;
    const double step = (highest - lowest) / steps;
    std::array<double, steps + 1> bins{};
    Moments moments;
    for (const Tie &tie : ranking.ties()) {
        if (tie.*own > 0)
            bins.at(std::lround((tie.p - lowest) / step)) += tie.*own;
        moments.add(tie.p, tie.*own);
    }
    const double sd = std::sqrt(*moments.variance());
    const double fromQuartiles = (quantile(0.75) - quantile(0.25)) / 1.34;
    const double spread = fromQuartiles > 0 ? std::min(sd, fromQuartiles) : sd;
    const double bandwidth = std::max(1.0, 0.9 * spread * std::pow(static_cast<double>(count), -0.2) / step);

    Violin violin{{}, quantile(0.5)};
    double peak = 0;
    for (int i = 0; i <= steps; ++i) {
        double density = 0;
        for (int j = 0; j <= steps; ++j)
            density += bins.at(j) * std::exp(-0.5 * (i - j) * (i - j) / (bandwidth * bandwidth));
        violin.profile << QPointF(density, std::lerp(lowest, highest, double(i) / steps));
        peak = std::max(peak, density);
    }
    for (QPointF &point : violin.profile)
        point.rx() /= peak;
    return violin;
}

} // namespace caveat
