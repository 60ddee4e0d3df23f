#include "core/stats/fit/AnyPrevalence.h"

#include "core/stats/MeasureFraction.h"

#include <boost/multiprecision/cpp_int.hpp>

// Most scores are one sum of cells over another, so each end of a range is a plane through the empty table, and the
// tables that fit are a cone. Its edges are found exactly. The other scores are then tried on ever smaller boxes.

namespace caveat {
namespace {

using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr std::array linearMeasures{Measure::Sensitivity, Measure::Specificity,      Measure::Ppv,
                                    Measure::Npv,         Measure::Accuracy,         Measure::F1,
                                    Measure::Prevalence,  Measure::FalsePositiveRate};

bool isLinear(Measure measure)
{
    return std::ranges::find(linearMeasures, measure) != linearMeasures.end();
}

/// A table on an edge of the cone.
struct Edge
{
    Cells<Whole> cells;
    quint64 planes; ///< a bit for each plane that it lies on
};

/// Two edges span a face if no third edge lies on all the planes that they share.
bool areNeighbours(const std::vector<Edge> &edges, const Edge &a, const Edge &b)
{
    const quint64 shared = a.planes & b.planes;
    return std::ranges::count_if(edges, [shared](const Edge &edge) { return (edge.planes & shared) == shared; }) == 2;
}

Cells<Whole> blend(const Cells<Whole> &a, const Whole &ofA, const Cells<Whole> &b, const Whole &ofB)
{
    const Cells<Whole> sum{a.tp * ofA + b.tp * ofB, a.fp * ofA + b.fp * ofB, a.fn * ofA + b.fn * ofB,
                           a.tn * ofA + b.tn * ofB};
    const Whole common = gcd(gcd(sum.tp, sum.fp), gcd(sum.fn, sum.tn));
    return {sum.tp / common, sum.fp / common, sum.fn / common, sum.tn / common};
}

/// Keeps the part of the cone where the measure is at least (`side` 1) or at most (-1) the limit.
std::vector<Edge> clipped(const std::vector<Edge> &edges, Measure measure, Ratio limit, int side, quint64 plane)
{
    std::vector<Whole> heights;
    for (const Edge &edge : edges) {
        const auto [over, under] = fractionOf(measure, edge.cells);
        heights.push_back(side * (over * limit.under - under * limit.over));
    }
    std::vector<Edge> kept;
    for (size_t i = 0; i < edges.size(); ++i) {
        if (heights[i] >= 0)
            kept.push_back({edges[i].cells, edges[i].planes | (heights[i] == 0 ? plane : 0)});
        for (size_t j = 0; heights[i] > 0 && j < edges.size(); ++j) {
            if (heights[j] < 0 && areNeighbours(edges, edges[i], edges[j])) {
                kept.push_back({blend(edges[i].cells, -heights[j], edges[j].cells, heights[i]),
                                (edges[i].planes & edges[j].planes) | plane});
            }
        }
    }
    return kept;
}

std::vector<Edge> coneOf(const ScoreRanges &ranges)
{
    std::vector<Edge> edges{
        {{1, 0, 0, 0}, 0b1110}, {{0, 1, 0, 0}, 0b1101}, {{0, 0, 1, 0}, 0b1011}, {{0, 0, 0, 1}, 0b0111}};
    quint64 plane = 0b1000;
    for (const ScoreRange &range : ranges) {
        if (isLinear(range.measure)) {
            edges = clipped(edges, range.measure, range.low, 1, plane <<= 1);
            edges = clipped(edges, range.measure, range.high, -1, plane <<= 1);
        }
    }
    return edges;
}

Interval hull(const std::optional<Interval> &limits, double value)
{
    return limits ? Interval{std::min(limits->lower, value), std::max(limits->upper, value)} : Interval{value, value};
}

/// The common part; `lower` is above `upper` if there is none.
Interval overlap(Interval a, Interval b)
{
    return {std::max(a.lower, b.lower), std::min(a.upper, b.upper)};
}

} // namespace

AnyPrevalence::AnyPrevalence(const ScoreRanges &ranges) : m_ranges(ranges)
{
    for (const Edge &edge : coneOf(ranges)) {
        const auto &[tp, fp, fn, tn] = edge.cells;
        const Cells<double> cells{double(tp), double(fp), double(fn), double(tn)};
        for (const Measure measure : linearMeasures) {
            auto &limits = m_linearLimits.at(static_cast<size_t>(measure));
            if (const double value = realValue(measure, cells); !std::isnan(value))
                limits = hull(limits, value);
        }
    }
}

bool AnyPrevalence::isImpossible() const
{
    // If each score is defined on some edge, all are defined on the sum of the edges.
    if (std::ranges::any_of(m_ranges, [this](const ScoreRange &range) { return !limitsOf(range.measure); }))
        return true;
    if (std::ranges::all_of(m_ranges, isLinear, &ScoreRange::measure))
        return false;
    const std::optional<Box> box = enclosingBox();
    int effort = 1500;
    return box && !mayHoldATable(*box, 0, effort);
}

std::optional<Interval> AnyPrevalence::limitsOf(Measure measure) const
{
    if (isLinear(measure))
        return m_linearLimits.at(static_cast<size_t>(measure));
    if (measure == Measure::FowlkesMallows) {
        const std::optional<Interval> recall = limitsOf(Measure::Sensitivity);
        const std::optional<Interval> precision = limitsOf(Measure::Ppv);
        if (!recall || !precision)
            return std::nullopt;
        return Interval{std::sqrt(recall->lower * precision->lower), std::sqrt(recall->upper * precision->upper)};
    }
    const std::optional<Box> box = enclosingBox();
    return box ? std::optional(limitsIn(*box, measure)) : std::nullopt;
}

std::optional<AnyPrevalence::Box> AnyPrevalence::enclosingBox() const
{
    Box box;
    size_t side = 0;
    for (const Measure measure : {Measure::Sensitivity, Measure::Specificity, Measure::Prevalence}) {
        const std::optional<Interval> limits = limitsOf(measure);
        if (!limits)
            return std::nullopt;
        // A little wider than rounding error, which must never cause a refusal.
        box.at(side++) = overlap({limits->lower - 1e-12, limits->upper + 1e-12}, {0, 1});
    }
    return box;
}

Interval AnyPrevalence::limitsIn(const Box &box, Measure measure) const
{
    const auto &[sensitivity, specificity, prevalence] = box;
    const auto predictive = [&](Measure value) {
        return overlap(limitsIn(box, value), limitsOf(value).value_or(Interval{0, 1}));
    };
    if (measure == Measure::FowlkesMallows) {
        const Interval ppv = predictive(Measure::Ppv);
        return {std::sqrt(sensitivity.lower * ppv.lower), std::sqrt(sensitivity.upper * ppv.upper)};
    }
    if (measure == Measure::Mcc) {
        // MCC² = (sensitivity + specificity - 1)(PPV + NPV - 1), and all three have one sign.
        const Interval ppv = predictive(Measure::Ppv);
        const Interval npv = predictive(Measure::Npv);
        const auto mcc = [](double a, double b) { return a * b > 0 ? std::copysign(std::sqrt(a * b), a) : 0.0; };
        return {mcc(sensitivity.lower + specificity.lower - 1, ppv.lower + npv.lower - 1) - 1e-7,
                mcc(sensitivity.upper + specificity.upper - 1, ppv.upper + npv.upper - 1) + 1e-7};
    }
    // Every other measure has its extremes at corners.
    std::optional<Interval> limits;
    for (const double share : {prevalence.lower, prevalence.upper}) {
        const double p = isLinear(measure) ? share : 0.5;
        for (const auto end : {&Interval::lower, &Interval::upper}) {
            const double se = sensitivity.*end;
            const double sp = specificity.*end;
            const double value = realValue(measure, {p * se, (1 - p) * (1 - sp), p * (1 - se), (1 - p) * sp});
            if (std::isnan(value))
                return {0, isRatio(measure) ? qInf() : 1};
            limits = hull(limits, value);
        }
    }
    return *limits;
}

/// When in doubt, it may.
bool AnyPrevalence::mayHoldATable(const Box &box, int depth, int &effort) const
{
    for (const ScoreRange &range : m_ranges) {
        const auto [lower, upper] = overlap(limitsIn(box, range.measure), {range.low.value(), range.high.value()});
        if (lower > upper + 1e-9 * std::max(1.0, std::abs(upper)))
            return false;
    }
    if (depth == 90 || --effort < 0)
        return true;
    const bool needsPrevalence = std::ranges::any_of(m_ranges, [](const ScoreRange &range) {
        return !isRatio(range.measure) && range.measure != Measure::BalancedAccuracy
               && range.measure != Measure::Sensitivity && range.measure != Measure::Specificity;
    });
    const auto side = static_cast<size_t>(depth % (needsPrevalence ? 3 : 2));
    Box lowerHalf = box;
    Box upperHalf = box;
    lowerHalf.at(side).upper = upperHalf.at(side).lower = (box.at(side).lower + box.at(side).upper) / 2;
    return mayHoldATable(lowerHalf, depth + 1, effort) || mayHoldATable(upperHalf, depth + 1, effort);
}

} // namespace caveat
