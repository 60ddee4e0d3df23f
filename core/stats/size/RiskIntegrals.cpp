#include "core/stats/size/RiskIntegrals.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <boost/math/special_functions/trigamma.hpp>

namespace caveat {
namespace {

/// A group of patients with a normal linear predictor.
struct NormalGroup
{
    double share;
    double mean;
    double sd;
};

template <typename Function>
double meanOver(const QList<NormalGroup> &groups, Function function)
{
    double sum = 0;
    for (const NormalGroup &group : groups) {
        const auto weighted = [&](double z) { return function(group.mean + group.sd * z) * std::exp(-z * z / 2); };
        sum += group.share * boost::math::quadrature::gauss_kronrod<double, 61>::integrate(weighted, -12, 12, 8, 1e-11);
    }
    return sum * boost::math::double_constants::one_div_root_two_pi;
}

/// Those with the event, then those without. For the risks to be right, the means must differ by the variance.
QList<NormalGroup> binormalGroups(double cStatistic, double prevalence)
{
    const double sd = std::sqrt(2.0) * quantile(boost::math::normal(), cStatistic);
    const double centre = std::log(prevalence / (1 - prevalence));
    return {{prevalence, centre + sd * sd / 2, sd}, {1 - prevalence, centre - sd * sd / 2, sd}};
}

double logRisk(double predictor)
{
    return std::min(predictor, 0.0) - std::log1p(std::exp(-std::abs(predictor)));
}

} // namespace

double coxSnellFromCStatistic(double cStatistic, double prevalence)
{
    const QList<NormalGroup> groups = binormalGroups(cStatistic, prevalence);
    const double withModel =
        meanOver({groups[0]}, logRisk) + meanOver({groups[1]}, [](double predictor) { return logRisk(-predictor); });
    const double withNone = prevalence * std::log(prevalence) + (1 - prevalence) * std::log1p(-prevalence);
    return -std::expm1(2 * (withNone - withModel));
}

// Both branches give 1 / (W V), where W is the mean of the weight risk × (1 - risk) and V is the variance of the
// linear predictor under that weight.
double slopeVariance(const RiskSpread &risks, double cStatistic, double prevalence)
{
    const auto [kind, a, b] = risks;
    if (kind == RiskSpread::Beta) {
        // Weighted, the risks are Beta(a + 1, b + 1), whose logit has a known variance.
        return (a + b) * (a + b + 1) / (a * b * (boost::math::trigamma(a + 1) + boost::math::trigamma(b + 1)));
    }
    const QList<NormalGroup> groups =
        kind == RiskSpread::Normal ? QList<NormalGroup>{{1, a, b}} : binormalGroups(cStatistic, prevalence);
    const auto weight = [](double x) { return std::exp(logRisk(x) + logRisk(-x)); };
    const double centre = meanOver(groups, [&](double x) { return x * weight(x); }) / meanOver(groups, weight);
    return 1 / meanOver(groups, [&](double x) { return (x - centre) * (x - centre) * weight(x); });
}

double tQuantile(double degreesOfFreedom)
{
    return quantile(boost::math::students_t(degreesOfFreedom), 0.975);
}

} // namespace caveat
