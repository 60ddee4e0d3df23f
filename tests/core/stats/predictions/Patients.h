#pragma once

#include "core/base/Literals.h"
#include "core/stats/predictions/Predictions.h"

#include <QRandomGenerator>

#include <cmath>
#include <random>

namespace caveat::test {

inline Predictions predictionsOf(std::vector<quint8> outcomes, std::vector<double> newer,
                                 std::vector<double> baseline = {})
{
    Predictions predictions{
        {u"made.csv"_s}, u"outcome"_s, {}, std::move(outcomes), {.newer = {{u"new"_s, std::move(newer)}}}};
    if (!baseline.empty())
        predictions.models.baseline = {u"baseline"_s, std::move(baseline)};
    return predictions;
}

/// Patients whose true risk is the new model's; the baseline lacks one predictor. Risks are whole multiples of
/// 1/`levels`, above 0 and below 1.
inline Predictions randomPatients(QRandomGenerator &random, int count, int levels)
{
    std::normal_distribution<double> normal;
    const auto risk = [levels](double logOdds) {
        return std::clamp(std::round(levels / (1 + std::exp(-logOdds))), 1.0, levels - 1.0) / levels;
    };
    std::vector<quint8> outcomes;
    std::vector<double> baseline;
    std::vector<double> newer;
    for (int i = 0; i < count; ++i) {
        const double known = normal(random) - 1.2;
        baseline.push_back(risk(known));
        newer.push_back(risk(known + normal(random)));
        outcomes.push_back(random.generateDouble() < newer.back());
    }
    return predictionsOf(outcomes, newer, baseline);
}

/// With six decimals.
inline QByteArray csvOf(const Predictions &predictions, const QByteArray &header = "outcome,baseline,new")
{
    QByteArray csv = header + '\n';
    for (size_t i = 0; i < predictions.outcomes.size(); ++i) {
        csv += QByteArray::number(predictions.outcomes[i]);
        for (const ModelRole role : predictions.models.roles())
            csv += ',' + QByteArray::number(predictions.models[role]->values[i], 'f', 6);
        csv += '\n';
    }
    return csv;
}

} // namespace caveat::test
