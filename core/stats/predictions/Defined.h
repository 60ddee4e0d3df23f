#pragma once

#include "core/base/EnumNames.h"

#include <tl/expected.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace caveat {

/// Why the data give a measure no value.
enum class Undefined {
    OneClass,
    NoEvents,
    NoNonEvents,
    TooFew,
    CertainPrediction,
    CertainAndWrong,
    Constant,
    Separation,
    NoVariance,
    TooFewGroups,
    ZeroExpected,
    PerfectBaseline,
    OutOfRange,
};
template <>
inline constexpr std::array enumNames<Undefined>{
    "one-class",         "no-events",        "no-nonevents", "too-few",     "probability-0-or-1",
    "certain-and-wrong", "constant",         "separation",   "no-variance", "too-few-groups",
    "zero-expected",     "perfect-baseline", "out-of-range"};

template <typename T = double>
using Defined = tl::expected<T, Undefined>;

inline tl::unexpected<Undefined> undefined(Undefined reason)
{
    return tl::unexpected(reason);
}

/// An estimate and its standard error.
struct WithError
{
    double value = 0;
    Defined<> se;
};

/// A test statistic that is standard normal if nothing is amiss.
struct ZTest
{
    double z = 0;

    /// Two-sided.
    double p() const { return std::erfc(std::abs(z) / std::numbers::sqrt2); }
};

} // namespace caveat
