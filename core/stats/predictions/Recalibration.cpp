#include "core/stats/predictions/Recalibration.h"

namespace caveat {
namespace {

double logOdds(double p)
{
    return std::log(p / (1 - p));
}

struct Coefficients
{
    double intercept = 0;
    double slope = 0;

    double at(double x) const { return intercept + slope * x; }
    Coefficients plus(const Coefficients &step, double share) const
    {
        return {intercept + share * step.intercept, slope + share * step.slope};
    }
};

enum class Slope { Held, Free };

/// A logistic regression on one predictor, by Newton's method over the ties.
class LogisticFit
{
public:
    struct Result
    {
        Coefficients coefficients;
        double se = 0; ///< of the slope if it is free, otherwise of the intercept
    };

    explicit LogisticFit(const Ranking &ranking) : m_ties(ranking.ties())
    {
        // Centring keeps the information matrix well conditioned when the predictions lie close together.
        m_centre = logOdds(ranking.atRank(ranking.size() / 2));
        m_x.reserve(m_ties.size());
        for (const Tie &tie : m_ties)
            m_x.push_back(logOdds(tie.p) - m_centre);
    }

    /// Coefficients are for the log-odds minus this.
    double centre() const { return m_centre; }

    double logLikelihood(const Coefficients &line) const
    {
        double sum = 0;
        for (size_t i = 0; i < m_x.size(); ++i) {
            const double eta = line.at(m_x[i]);
            const double unlikely = eta > 0 ? m_ties[i].nonEvents : m_ties[i].events;
            sum -= m_ties[i].size() * std::log1p(std::exp(-std::abs(eta))) + unlikely * std::abs(eta);
        }
        return sum;
    }

    Defined<Result> run(Coefficients line, Slope slope) const
    {
        constexpr int maxSteps = 200;
        for (int i = 0; i < maxSteps; ++i) {
            const auto [step, se] = newtonStep(line, slope);
            const double reach = std::max(std::abs(step.at(m_x.front())), std::abs(step.at(m_x.back())));
            if (!std::isfinite(reach) || !std::isfinite(se))
                break;
            line = line.plus(step, safeShare(line, step, reach));
            if (reach < 1e-8)
                return Result{line, se};
        }
        return undefined(Undefined::OutOfRange);
    }

private:
    Result newtonStep(const Coefficients &line, Slope slope) const
    {
        double score = 0, scoreX = 0, weight = 0, weightX = 0, weightXX = 0;
        for (size_t i = 0; i < m_x.size(); ++i) {
            const double x = m_x[i];
            const double eta = line.at(x);
            const double odds = std::exp(-std::abs(eta));
            const double larger = 1 / (1 + odds);
            const double smaller = odds * larger;
            const double residual =
                m_ties[i].events * (eta > 0 ? smaller : larger) - m_ties[i].nonEvents * (eta > 0 ? larger : smaller);
            const double w = m_ties[i].size() * larger * smaller;
            score += residual;
            scoreX += residual * x;
            weight += w;
            weightX += w * x;
            weightXX += w * x * x;
        }
        if (slope == Slope::Held)
            return {{score / weight, 0}, 1 / std::sqrt(weight)};
        const double meanX = weightX / weight;
        const double information = weightXX - meanX * weightX;
        const double slopeStep = (scoreX - meanX * score) / information;
        return {{score / weight - meanX * slopeStep, slopeStep}, 1 / std::sqrt(information)};
    }

    /// A step that moves no patient's log-odds by more than 1 always raises the likelihood, so it needs no check.
    double safeShare(const Coefficients &line, const Coefficients &step, double reach) const
    {
        if (reach <= 1)
            return 1;
        const double before = logLikelihood(line);
        double share = std::min(1.0, 1e4 / reach);
        while (share * reach > 1 && logLikelihood(line.plus(step, share)) <= before)
            share /= 2;
        return share;
    }

    std::span<const Tie> m_ties;
    double m_centre = 0;
    std::vector<double> m_x;
};

/// Whether some threshold has all events on one side and all others on the other, patients on it apart.
bool isSeparated(const Ranking &ranking)
{
    return std::ranges::any_of(ranking.ties(), [&ranking](const Tie &tie) {
        const TwoByTwo table = ranking.tableFrom(tie);
        return (table.fn == 0 && table.fp == tie.nonEvents) || (table.tn == 0 && table.tp == tie.events);
    });
}

Defined<CalibrationLine> calibrationLine(const Ranking &ranking, const LogisticFit &fit, const Coefficients &shifted)
{
    if (ranking.ties().size() == 1)
        return undefined(Undefined::Constant);
    if (isSeparated(ranking))
        return undefined(Undefined::Separation);
    // From the model's own line it takes fewest steps; a flat one is safe however extreme the predictions.
    const Coefficients flat{logOdds(ranking.prevalence()), 0};
    return fit.run(shifted, Slope::Free)
        .or_else([&](Undefined) { return fit.run(flat, Slope::Free); })
        .map([&fit](const LogisticFit::Result &result) {
            const Coefficients &line = result.coefficients;
            return CalibrationLine{line.at(-fit.centre()), {line.slope, result.se}, fit.logLikelihood(line)};
        });
}

} // namespace

Recalibration recalibrate(const Ranking &ranking)
{
    if (!ranking.hasBothOutcomes())
        return {undefined(Undefined::OneClass), undefined(Undefined::OneClass)};
    if (ranking.ties().front().p == 0 || ranking.ties().back().p == 1)
        return {undefined(Undefined::CertainPrediction), undefined(Undefined::CertainPrediction)};

    const LogisticFit fit(ranking);
    const Coefficients asGiven{fit.centre(), 1};
    const auto shifted = fit.run(asGiven, Slope::Held);
    return {shifted.map([&fit](const LogisticFit::Result &result) {
                return WithError{result.coefficients.intercept - fit.centre(), result.se};
            }),
            calibrationLine(ranking, fit, shifted ? shifted->coefficients : asGiven)};
}

} // namespace caveat
