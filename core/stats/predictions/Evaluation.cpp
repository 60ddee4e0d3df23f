#include "core/stats/predictions/Evaluation.h"

#include "core/stats/predictions/Discrimination.h"

#include <future>

namespace caveat {
namespace {

ModelEvaluation evaluateModel(std::span<const quint8> outcomes, const NamedValues &probabilities)
{
    ModelEvaluation model{probabilities.column, Ranking(outcomes, probabilities.values)};
    const Ranking &ranking = model.ranking;
    const auto nagelkerke = [&ranking](double logLikelihood) { return nagelkerkeR2(ranking, logLikelihood); };
    model.auc = aucOf(ranking);
    model.averagePrecision = averagePrecision(ranking);
    model.scores = scoreProbabilities(ranking);
    model.nagelkerke = model.scores.logLikelihood.and_then(nagelkerke);
    model.recalibration = recalibrate(ranking);
    model.nagelkerkeRecalibrated =
        model.recalibration.line.and_then([&](const CalibrationLine &line) { return nagelkerke(line.logLikelihood); });
    model.groups = riskGroups(ranking);
    model.hosmerLemeshow = hosmerLemeshow(model.groups);
    model.smooth = smoothCalibration(ranking);
    return model;
}

ModelComparison compareModels(const Predictions &predictions, const Evaluation &evaluation)
{
    const ModelEvaluation &baseline = *evaluation.models.baseline;
    const ModelEvaluation &newer = *evaluation.models.newer;
    auto difference = std::async(std::launch::async,
                                 [&] { return aucDifference(predictions.outcomes, baseline.ranking, newer.ranking); });

    const PairedPredictions paired{predictions.outcomes, predictions.models.baseline->values,
                                   predictions.models.newer->values};
    ModelComparison comparison{.brierSkill = undefined(Undefined::PerfectBaseline),
                               .idi = idiOf(paired),
                               .continuous = nriOf(paired),
                               .atPrevalence = nriOf(paired, {newer.ranking.prevalence()}),
                               .byCategory = nriOf(paired, evaluation.options.cuts)};
    if (baseline.scores.brier > 0)
        comparison.brierSkill = 1 - newer.scores.brier / baseline.scores.brier;
    comparison.aucDifference = difference.get();
    return comparison;
}

} // namespace

Evaluation evaluate(const Predictions &predictions, const EvaluationOptions &options)
{
    Evaluation evaluation{predictions.source, predictions.outcomeColumn, predictions.event, options};
    const auto fill = [&](ModelRole role) {
        if (predictions.models[role])
            evaluation.models[role] = evaluateModel(predictions.outcomes, *predictions.models[role]);
    };
    auto baseline = std::async(std::launch::async, fill, ModelRole::Baseline);
    fill(ModelRole::New);
    baseline.get();
    if (evaluation.models.hasBoth())
        evaluation.comparison = compareModels(predictions, evaluation);
    return evaluation;
}

} // namespace caveat
