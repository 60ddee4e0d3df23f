#pragma once

#include "core/stats/TwoByTwo.h"

#include <cmath>

namespace caveat {

template <typename Number>
struct Cells
{
    Number tp;
    Number fp;
    Number fn;
    Number tn;
};

template <typename Number>
struct Fraction
{
    Number over;
    Number under;
};

template <typename Number>
Cells<Number> cellsOf(const TwoByTwo &table)
{
    return {Number(table.tp), Number(table.fp), Number(table.fn), Number(table.tn)};
}

/// Measures with a root in them are handled as their squares, with the sign kept, so as to stay in whole numbers.
constexpr bool isSquared(Measure measure)
{
    return measure == Measure::Mcc || measure == Measure::FowlkesMallows;
}

template <typename Number>
Number signedSquare(const Number &value)
{
    using std::abs;
    return value * abs(value);
}

/// The definition of every measure, for floating-point and for exact numbers alike.
template <typename Number>
Q_ALWAYS_INLINE Fraction<Number> fractionOf(Measure measure, const Cells<Number> &cells)
{
    const auto &[tp, fp, fn, tn] = cells;
    switch (measure) {
    case Measure::Sensitivity:
        return {tp, tp + fn};
    case Measure::Specificity:
        return {tn, fp + tn};
    case Measure::Ppv:
        return {tp, tp + fp};
    case Measure::Npv:
        return {tn, tn + fn};
    case Measure::Accuracy:
        return {tp + tn, tp + fp + fn + tn};
    case Measure::F1:
        return {2 * tp, 2 * tp + fp + fn};
    case Measure::BalancedAccuracy:
        return {tp * (fp + tn) + tn * (tp + fn), 2 * (tp + fn) * (fp + tn)};
    case Measure::Mcc:
        return {signedSquare<Number>(tp * tn - fp * fn), ((tp + fn) * (fp + tn)) * ((tp + fp) * (tn + fn))};
    case Measure::LrPositive:
        return {tp * (fp + tn), fp * (tp + fn)};
    case Measure::LrNegative:
        return {fn * (fp + tn), tn * (tp + fn)};
    case Measure::OddsRatio:
        return {tp * tn, fp * fn};
    case Measure::FowlkesMallows:
        return {tp * tp, (tp + fn) * (tp + fp)};
    case Measure::FalsePositiveRate:
        return {fp, fp + tn};
    case Measure::Prevalence:
        return {tp + fn, tp + fp + fn + tn};
    }
    Q_UNREACHABLE();
}

/// NaN for 0/0.
inline double realValue(Measure measure, const Cells<double> &cells)
{
    const auto [over, under] = fractionOf(measure, cells);
    return isSquared(measure) ? std::copysign(std::sqrt(std::abs(over) / under), over) : over / under;
}

} // namespace caveat
