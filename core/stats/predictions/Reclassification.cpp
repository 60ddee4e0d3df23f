#include "core/stats/predictions/Reclassification.h"

#include "core/stats/predictions/Moments.h"

namespace caveat {
namespace {

Defined<WithError> netShare(qint64 better, qint64 worse, qint64 patients, Undefined ifNobody)
{
    if (patients == 0)
        return undefined(ifNobody);
    const auto n = static_cast<double>(patients);
    const double net = static_cast<double>(better - worse) / n;
    return WithError{net, std::sqrt((static_cast<double>(better + worse) / n - net * net) / n)};
}

} // namespace

Idi idiOf(const PairedPredictions &predictions)
{
    Moments rise;
    Moments fall;
    for (size_t row = 0; row < predictions.outcomes.size(); ++row) {
        if (predictions.outcomes[row])
            rise.add(predictions.newer[row] - predictions.baseline[row]);
        else
            fall.add(predictions.baseline[row] - predictions.newer[row]);
    }
    if (rise.count() == 0)
        return {undefined(Undefined::NoEvents), fall.mean(), undefined(Undefined::OneClass)};
    if (fall.count() == 0)
        return {rise.mean(), undefined(Undefined::NoNonEvents), undefined(Undefined::OneClass)};
    return {rise.mean(), fall.mean(), WithError{rise.mean() + fall.mean(), seOfTwoMeans(rise, fall)}};
}

Defined<WithError> Nri::forEvents() const
{
    return netShare(events.up, events.down, events.patients, Undefined::NoEvents);
}

Defined<WithError> Nri::forNonEvents() const
{
    return netShare(nonEvents.down, nonEvents.up, nonEvents.patients, Undefined::NoNonEvents);
}

Nri nriOf(const PairedPredictions &predictions, const QList<double> &cuts)
{
    const auto category = [&cuts](double p) {
        int passed = 0;
        for (const double cut : cuts)
            passed += p >= cut;
        return cuts.isEmpty() ? p : passed;
    };
    std::array<Moves, 2> byOutcome;
    for (size_t row = 0; row < predictions.outcomes.size(); ++row) {
        const double before = category(predictions.baseline[row]);
        const double after = category(predictions.newer[row]);
        Moves &moves = byOutcome[predictions.outcomes[row]];
        moves.up += after > before;
        moves.down += after < before;
        ++moves.patients;
    }
    return {cuts, byOutcome[1], byOutcome[0]};
}

} // namespace caveat
