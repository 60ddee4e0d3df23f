#pragma once

#include "core/stats/predictions/Calibration.h"
#include "core/stats/predictions/Predictions.h"
#include "core/stats/predictions/Recalibration.h"
#include "core/stats/predictions/Reclassification.h"
#include "core/stats/predictions/SmoothCalibration.h"

namespace caveat {

/// Each value lies above 0 and below 1.
struct EvaluationOptions
{
    QList<double> thresholds{0.05, 0.1, 0.2, 0.3, 0.5}; ///< for net benefit
    QList<double> cuts{0.1, 0.3};                       ///< between risk categories, rising
};

struct ModelEvaluation
{
    QString column;
    Ranking ranking;
    Defined<WithError> auc;
    Defined<> averagePrecision;
    ProbabilityScores scores;
    Defined<> nagelkerke;
    Recalibration recalibration;
    Defined<> nagelkerkeRecalibrated;
    QList<RiskGroup> groups;
    HosmerLemeshow hosmerLemeshow;
    SmoothCalibration smooth;
};

/// The new model against the baseline.
struct ModelComparison
{
    Defined<WithError> aucDifference;
    Defined<> brierSkill; ///< the share of the baseline's Brier score that the new model removes
    Idi idi;
    Nri continuous;
    Nri atPrevalence;
    Nri byCategory;
};

struct Evaluation
{
    DataSource source;
    QString outcomeColumn;
    QString event;
    EvaluationOptions options;
    PerModel<ModelEvaluation> models;
    std::optional<ModelComparison> comparison;

    /// The model under appraisal: the new one, unless there is only a baseline.
    const ModelEvaluation &main() const { return models.newer ? *models.newer : *models.baseline; }
    /// The table of calling everyone positive.
    TwoByTwo treatingAll() const { return main().ranking.tableAt(0); }
};

/// Every measure. Two models are worked on at once.
Evaluation evaluate(const Predictions &predictions, const EvaluationOptions &options = {});

} // namespace caveat
