#include "core/stats/predictions/BlandAltman.h"

#include "core/stats/predictions/FigureText.h"
#include "core/stats/predictions/Moments.h"

#include <boost/math/distributions/students_t.hpp>

namespace caveat {

int BlandAltman::decimals() const
{
    return decimalsFor(agreement && agreement->sd > 1e-9 * std::abs(bias) ? agreement->sd : bias);
}

BlandAltman blandAltman(const Measurements &measurements)
{
    Moments differences;
    for (size_t i = 0; i < measurements.a.values.size(); ++i)
        differences.add(measurements.a.values[i] - measurements.b.values[i]);
    const double bias = differences.mean();
    const auto n = static_cast<double>(differences.count());

    const auto limitsFor = [bias, n](double variance) {
        const auto around = [](double centre, double half) { return Interval{centre - half, centre + half}; };
        const double sd = std::sqrt(variance);
        const double t = quantile(boost::math::students_t(n - 1), 0.975);
        const Interval limits = around(bias, 1.96 * sd);
        const double half = t * sd * std::sqrt(3 / n);
        return LimitsOfAgreement{sd, limits, around(bias, t * sd / std::sqrt(n)), around(limits.lower, half),
                                 around(limits.upper, half)};
    };
    return {measurements.source,
            measurements.a.column,
            measurements.b.column,
            differences.count(),
            bias,
            differences.variance().map(limitsFor)};
}

} // namespace caveat
