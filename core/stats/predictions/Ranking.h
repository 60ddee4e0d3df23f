#pragma once

#include "core/stats/TwoByTwo.h"

#include <cmath>
#include <span>
#include <vector>

namespace caveat {

/// The patients to whom a model gave one probability.
struct Tie
{
    double p = 0;
    qint32 events = 0;
    qint32 nonEvents = 0;
    qint32 eventsBelow = 0; ///< among patients with a lower probability
    qint32 nonEventsBelow = 0;

    qint32 size() const { return events + nonEvents; }
    qint32 below() const { return eventsBelow + nonEventsBelow; }
};

/// One model's predictions in rising order. Sorting happens once, here; every measure then walks the ties.
class Ranking
{
public:
    /// At least one patient.
    Ranking(std::span<const quint8> outcomes, std::span<const double> probabilities);

    std::span<const Tie> ties() const { return m_ties; }
    const Tie &tieOfRow(size_t row) const { return m_ties[m_tieOfRow[row]]; }

    qint64 events() const { return m_ties.back().eventsBelow + m_ties.back().events; }
    qint64 nonEvents() const { return size() - events(); }
    qint64 size() const { return std::ssize(m_tieOfRow); }
    double prevalence() const { return static_cast<double>(events()) / static_cast<double>(size()); }
    bool hasBothOutcomes() const { return events() > 0 && nonEvents() > 0; }

    /// The probability of the patient at this place in the order, from 0.
    double atRank(qint64 rank) const;
    /// A prediction counts as positive if it is at least the threshold.
    TwoByTwo tableAt(double threshold) const;
    /// The same with this tie's probability as the threshold.
    TwoByTwo tableFrom(const Tie &tie) const;

private:
    std::vector<Tie> m_ties;
    std::vector<quint32> m_tieOfRow;
};

/// Hyndman and Fan's quantile of type 7, R's default, of `count` values that `atRank` gives in rising order.
template <typename AtRank>
double quantileOf(qint64 count, double share, AtRank atRank)
{
    // Counted from 1 as in R, so that rounding puts a patient at a break on the same side of it.
    const double place = 1 + static_cast<double>(count - 1) * share;
    const double fraction = place - std::floor(place);
    const double lower = atRank(static_cast<qint64>(place) - 1);
    const double upper = fraction > 0 ? atRank(static_cast<qint64>(place)) : lower;
    return lower == upper ? lower : (1 - fraction) * lower + fraction * upper;
}

} // namespace caveat
