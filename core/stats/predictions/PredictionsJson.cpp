#include "core/stats/predictions/PredictionsJson.h"

#include "core/base/Literals.h"
#include "core/stats/predictions/Discrimination.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace caveat {
namespace {

/// A JSON object that keeps the reason for each null.
class Figures
{
public:
    void set(const char *key, const QJsonValue &value) { m_object[QLatin1StringView(key)] = value; }
    void set(const char *key, Interval limits) { set(key, QJsonArray{limits.lower, limits.upper}); }

    /// A part of something that may be undefined. The part may be undefined in its turn.
    template <typename T, typename Part = std::identity>
    void setIfDefined(const char *key, const Defined<T> &whole, Part part = {})
    {
        if (!whole) {
            set(key, QJsonValue::Null);
            m_reasons[QLatin1StringView(key)] = nameOf(whole.error());
        } else if constexpr (const auto &value = std::invoke(part, *whole); requires { value.error(); }) {
            setIfDefined(key, value);
        } else {
            set(key, value);
        }
    }

    QJsonObject object() const
    {
        QJsonObject all = m_object;
        if (!m_reasons.isEmpty())
            all[u"undefined"] = m_reasons;
        return all;
    }

private:
    QJsonObject m_object;
    QJsonObject m_reasons;
};

template <typename T, typename Part = std::identity>
QJsonArray jsonList(const QList<T> &items, Part part = {})
{
    QJsonArray array;
    for (const T &item : items)
        array.append(std::invoke(part, item));
    return array;
}

Figures sourceFigures(const DataSource &source, qint64 rows)
{
    Figures json;
    json.set("data", source.fileName);
    json.set("tools", u"Caveat %1"_s.arg(QCoreApplication::applicationVersion()).trimmed());
    json.set("n", rows);
    json.set("rows_left_out", source.rowsLeftOut);
    return json;
}

QJsonObject hosmerLemeshowJson(const ModelEvaluation &model)
{
    Figures json;
    json.setIfDefined("statistic", model.hosmerLemeshow.statistic);
    json.setIfDefined("df", model.hosmerLemeshow.degreesOfFreedom);
    json.setIfDefined("p", model.hosmerLemeshow.p);
    json.set("group_n", jsonList(model.groups, &RiskGroup::size));
    json.set("group_observed", jsonList(model.groups, &RiskGroup::observed));
    json.set("group_expected", jsonList(model.groups, &RiskGroup::expected));
    return json.object();
}

/// Under the names that R's `rms::val.prob` prints.
QJsonObject valProbJson(const ModelEvaluation &model)
{
    Figures json;
    json.setIfDefined("C (ROC)", model.auc, &WithError::value);
    json.setIfDefined("R2", model.nagelkerke);
    json.setIfDefined("Intercept", model.recalibration.line, &CalibrationLine::intercept);
    json.setIfDefined("Slope", model.recalibration.slope(), &WithError::value);
    json.set("Eavg", model.smooth.meanError);
    json.set("E90", model.smooth.error90);
    json.set("Emax", model.smooth.largestError);
    json.setIfDefined("S:z", model.scores.spiegelhalter, &ZTest::z);
    json.setIfDefined("S:p", model.scores.spiegelhalter, &ZTest::p);
    return json.object();
}

QJsonObject modelJson(const ModelEvaluation &model, const QList<double> &thresholds)
{
    Figures json;
    json.setIfDefined("auc", model.auc, &WithError::value);
    json.setIfDefined("auc_delong_se", model.auc, &WithError::se);
    json.setIfDefined("auc_delong_limits", model.auc, aucLimits);
    json.setIfDefined("average_precision", model.averagePrecision);
    json.set("brier", model.scores.brier);
    json.setIfDefined("brier_skill_vs_prevalence", model.scores.brierSkill);
    json.setIfDefined("log_likelihood", model.scores.logLikelihood);
    json.setIfDefined("nagelkerke_r2", model.nagelkerke);
    json.setIfDefined("nagelkerke_r2_recalibrated", model.nagelkerkeRecalibrated);
    json.setIfDefined("calibration_in_the_large", model.recalibration.inTheLarge, &WithError::value);
    json.setIfDefined("calibration_in_the_large_se", model.recalibration.inTheLarge, &WithError::se);
    json.setIfDefined("calibration_slope", model.recalibration.slope(), &WithError::value);
    json.setIfDefined("calibration_slope_se", model.recalibration.slope(), &WithError::se);
    json.setIfDefined("calibration_joint_intercept", model.recalibration.line, &CalibrationLine::intercept);
    json.setIfDefined("observed_expected", model.scores.observedToExpected);
    json.set("hosmer_lemeshow", hosmerLemeshowJson(model));
    json.set("net_benefit",
             jsonList(thresholds, [&model](double t) { return netBenefit(model.ranking.tableAt(t), t); }));
    json.set("rms_val_prob", valProbJson(model));
    return json.object();
}

QJsonObject nriJson(const Nri &nri)
{
    Figures json;
    json.setIfDefined("events", nri.forEvents(), &WithError::value);
    json.setIfDefined("nonevents", nri.forNonEvents(), &WithError::value);
    if (nri.cuts.isEmpty()) {
        json.setIfDefined("events_se", nri.forEvents(), &WithError::se);
        json.setIfDefined("nonevents_se", nri.forNonEvents(), &WithError::se);
    } else {
        json.set("cuts", jsonList(nri.cuts));
        json.set("events_up", nri.events.up);
        json.set("events_down", nri.events.down);
        json.set("nonevents_up", nri.nonEvents.up);
        json.set("nonevents_down", nri.nonEvents.down);
    }
    return json.object();
}

QJsonObject comparisonJson(const ModelComparison &comparison)
{
    const Defined<ZTest> test = comparison.aucDifference.and_then(zTestOf);
    Figures json;
    json.setIfDefined("auc_difference", comparison.aucDifference, &WithError::value);
    json.setIfDefined("auc_difference_limits", comparison.aucDifference, normalLimits);
    json.setIfDefined("delong_z", test, &ZTest::z);
    json.setIfDefined("delong_p", test, &ZTest::p);
    json.setIfDefined("brier_skill_percent", comparison.brierSkill, [](double share) { return 100 * share; });
    json.setIfDefined("idi_events", comparison.idi.events);
    json.setIfDefined("idi_nonevents", comparison.idi.nonEvents);
    json.setIfDefined("idi", comparison.idi.total, &WithError::value);
    json.setIfDefined("idi_se", comparison.idi.total, &WithError::se);
    json.set("nri_continuous", nriJson(comparison.continuous));
    json.set("nri_at_prevalence", nriJson(comparison.atPrevalence));
    json.set("nri_three_categories", nriJson(comparison.byCategory));
    return json.object();
}

} // namespace

QJsonObject evaluationJson(const Evaluation &evaluation)
{
    const Ranking &ranking = evaluation.main().ranking;
    const QList<double> &thresholds = evaluation.options.thresholds;
    Figures json = sourceFigures(evaluation.source, ranking.size());
    json.set("events", ranking.events());
    json.set("null_log_likelihood", nullLogLikelihood(ranking));
    json.set("thresholds", jsonList(thresholds));
    json.set("net_benefit_treat_all",
             jsonList(thresholds, [&](double t) { return netBenefit(evaluation.treatingAll(), t); }));
    for (const ModelRole role : {ModelRole::Baseline, ModelRole::New}) {
        const auto &model = evaluation.models[role];
        json.set(enumNames<ModelRole>.at(static_cast<size_t>(role)),
                 model ? modelJson(*model, thresholds) : QJsonValue());
    }
    json.set("comparison", evaluation.comparison ? comparisonJson(*evaluation.comparison) : QJsonValue());
    return json.object();
}

QJsonObject blandAltmanJson(const BlandAltman &result)
{
    Figures json = sourceFigures(result.source, result.pairs);
    json.set("bias", result.bias);
    json.setIfDefined("sd", result.agreement, &LimitsOfAgreement::sd);
    json.setIfDefined("lower_limit", result.agreement,
                      [](const LimitsOfAgreement &found) { return found.limits.lower; });
    json.setIfDefined("upper_limit", result.agreement,
                      [](const LimitsOfAgreement &found) { return found.limits.upper; });
    json.setIfDefined("bias_ci", result.agreement, &LimitsOfAgreement::ofBias);
    json.setIfDefined("lower_limit_ci", result.agreement, &LimitsOfAgreement::ofLower);
    json.setIfDefined("upper_limit_ci", result.agreement, &LimitsOfAgreement::ofUpper);
    return json.object();
}

} // namespace caveat
