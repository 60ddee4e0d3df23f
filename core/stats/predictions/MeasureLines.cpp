#include "core/base/Tr.h"
#include "core/stats/NumberText.h"
#include "core/stats/predictions/Discrimination.h"
#include "core/stats/predictions/FigureText.h"
#include "core/stats/predictions/PredictionsText.h"

namespace caveat {
namespace {

/// A value in words, and the reason if it or a part of it is undefined.
struct Shown
{
    QString text;
    std::optional<Undefined> reason;
};

template <typename T, typename Word>
Shown shownAs(const Defined<T> &value, Word word)
{
    return value ? Shown{word(*value)} : Shown{Tr::tr("undefined"), value.error()};
}

Shown shown(const Defined<> &value, int decimals)
{
    return shownAs(value, [decimals](double number) { return figureText(number, decimals); });
}

Shown shown(const Defined<WithError> &estimate, int decimals,
            Defined<Interval> (*limitsOf)(const WithError &) = normalLimits)
{
    if (estimate && !estimate->se)
        return {Tr::tr("%1 (interval undefined)").arg(figureText(estimate->value, decimals)), estimate->se.error()};
    return shownAs(estimate,
                   [&](const WithError &found) { return figureText(found.value, limitsOf(found), decimals); });
}

Shown shown(const Defined<ZTest> &test)
{
    return shownAs(test,
                   [](ZTest found) { return Tr::tr("z = %1, %2").arg(figureText(found.z, 2), pText(found.p())); });
}

MeasureLine lineOf(const QString &name, const QList<Shown> &values, const QString &meaning)
{
    MeasureLine line{name, {}, meaning, {}};
    for (const Shown &value : values) {
        line.values << value.text;
        if (value.reason)
            line.reasons << reasonText(*value.reason);
    }
    line.reasons.removeDuplicates();
    return line;
}

/// Builds a group with a column for each model.
class ModelGroup
{
public:
    ModelGroup(const QString &title, const Evaluation &evaluation) : m_group{title, {}, {}}, m_models(evaluation.models)
    {
        for (const ModelRole role : m_models.roles())
            m_group.columns << m_models[role]->column;
    }

    void add(const QString &name, const std::function<Shown(const ModelEvaluation &)> &value, const QString &meaning)
    {
        QList<Shown> values;
        for (const ModelRole role : m_models.roles())
            values << value(*m_models[role]);
        m_group.lines << lineOf(name, values, meaning);
    }

    const MeasureGroup &group() const { return m_group; }

private:
    MeasureGroup m_group;
    const PerModel<ModelEvaluation> &m_models;
};

using Model = const ModelEvaluation &;

MeasureGroup discriminationGroup(const Evaluation &evaluation)
{
    ModelGroup lines(Tr::tr("Does it rank patients rightly?"), evaluation);
    lines.add(
        Tr::tr("AUC (C statistic)"), [](Model model) { return shown(model.auc, 3, aucLimits); },
        Tr::tr("How often a patient with the event gets a higher risk than one without. Chance gives 0.5."));
    lines.add(
        Tr::tr("Average precision"), [](Model model) { return shown(model.averagePrecision, 3); },
        Tr::tr("The PPV, averaged over all levels of sensitivity. Chance gives the prevalence, here %1.")
            .arg(figureText(evaluation.main().ranking.prevalence(), 3)));
    return lines.group();
}

Shown shownHosmerLemeshow(Model model)
{
    const HosmerLemeshow &test = model.hosmerLemeshow;
    return shownAs(test.p, [&test](double p) {
        return Tr::tr("χ² = %1, df = %2, %3")
            .arg(figureText(*test.statistic, 1), figureText(*test.degreesOfFreedom, 0), pText(p));
    });
}

MeasureGroup calibrationGroup(const Evaluation &evaluation)
{
    ModelGroup lines(Tr::tr("Are the risks right?"), evaluation);
    lines.add(
        Tr::tr("Observed ÷ expected (O:E)"), [](Model model) { return shown(model.scores.observedToExpected, 2); },
        Tr::tr("Ideally 1. Above 1, there were more events than predicted; below 1, fewer."));
    lines.add(
        Tr::tr("Calibration intercept"), [](Model model) { return shown(model.recalibration.inTheLarge, 2); },
        Tr::tr("Ideally 0. Above 0, the risks are too low on the whole; below 0, too high."));
    lines.add(
        Tr::tr("Calibration slope"), [](Model model) { return shown(model.recalibration.slope(), 2); },
        Tr::tr("Ideally 1. Below 1, the risks are too extreme, as after overfitting; above 1, too timid."));
    lines.add(
        Tr::tr("Error in risk (mean / 90th percentile / largest)"),
        [](Model model) {
            const SmoothCalibration &smooth = model.smooth;
            return Shown{Tr::tr("%1 / %2 / %3")
                             .arg(figureText(smooth.meanError, 3), figureText(smooth.error90, 3),
                                  figureText(smooth.largestError, 3))};
        },
        Tr::tr("How far predicted risks lie from the smoothed observed risk; 0.01 is one percentage point."));
    lines.add(Tr::tr("Hosmer-Lemeshow test"), shownHosmerLemeshow,
              Tr::tr("A small p points to poor calibration. It misses much in small samples and detects trifles in "
                     "large ones, so prefer the plot."));
    lines.add(
        Tr::tr("Spiegelhalter's test"), [](Model model) { return shown(model.scores.spiegelhalter); },
        Tr::tr("A small p means that the Brier score is not what true risks would give."));
    return lines.group();
}

MeasureGroup overallGroup(const Evaluation &evaluation)
{
    ModelGroup lines(Tr::tr("How close is it overall?"), evaluation);
    lines.add(
        Tr::tr("Brier score"), [](Model model) { return shown(model.scores.brier, decimalsFor(model.scores.brier)); },
        Tr::tr("The mean squared gap between risk and outcome. Lower is better; rare events make it small."));
    lines.add(
        Tr::tr("Brier skill"), [](Model model) { return shown(model.scores.brierSkill, 3); },
        Tr::tr("0 is no better than giving everyone the prevalence, and 1 is perfect."));
    lines.add(
        Tr::tr("Log-likelihood"), [](Model model) { return shown(model.scores.logLikelihood, 1); },
        Tr::tr("Nearer to zero is better. Giving everyone the prevalence scores %1.")
            .arg(figureText(nullLogLikelihood(evaluation.main().ranking), 1)));
    lines.add(
        Tr::tr("Nagelkerke R²"), [](Model model) { return shown(model.nagelkerke, 3); },
        Tr::tr("The likelihood on a scale from 0, for the prevalence alone, to 1."));
    lines.add(
        Tr::tr("Nagelkerke R² after recalibration"), [](Model model) { return shown(model.nagelkerkeRecalibrated, 3); },
        Tr::tr("The same with the intercept and slope refitted to these patients."));
    return lines.group();
}

MeasureGroup benefitGroup(const Evaluation &evaluation)
{
    ModelGroup lines(Tr::tr("Would acting on it help?"), evaluation);
    for (const double t : evaluation.options.thresholds) {
        lines.add(
            Tr::tr("Net benefit at %1").arg(riskText(t)),
            [t](Model model) { return shown(netBenefit(model.ranking.tableAt(t), t), 3); },
            Tr::tr("To help at this threshold, it must beat treating everyone (%1) and treating no one (0).")
                .arg(figureText(netBenefit(evaluation.treatingAll(), t), 3)));
    }
    return lines.group();
}

QList<MeasureLine> nriLines(const Nri &nri, const QString &kind)
{
    const auto moves = [](const QString &sentence, const Moves &moved) {
        return sentence.arg(countText(moved.patients), countText(moved.up), countText(moved.down));
    };
    return {lineOf(Tr::tr("NRI for events, %1").arg(kind), {shown(nri.forEvents(), 3)},
                   moves(Tr::tr("Of %1 with the event, %2 moved up, rightly, and %3 down."), nri.events)),
            lineOf(Tr::tr("NRI for non-events, %1").arg(kind), {shown(nri.forNonEvents(), 3)},
                   moves(Tr::tr("Of %1 without the event, %3 moved down, rightly, and %2 up."), nri.nonEvents))};
}

MeasureGroup comparisonGroup(const ModelComparison &comparison)
{
    QStringList cuts;
    for (const double cut : comparison.byCategory.cuts)
        cuts << riskText(cut);
    QList<MeasureLine> lines{
        lineOf(Tr::tr("Difference in AUC"), {shown(comparison.aucDifference, 3)},
               Tr::tr("New minus baseline. Here and below, a positive value favours the new model.")),
        lineOf(Tr::tr("DeLong's paired test"), {shown(comparison.aucDifference.and_then(zTestOf))},
               Tr::tr("A small p means that chance is a poor explanation of the difference in AUC.")),
        lineOf(Tr::tr("Brier skill over the baseline"),
               {shownAs(comparison.brierSkill,
                        [](double share) { return Tr::tr("%1%").arg(figureText(100 * share, 1)); })},
               Tr::tr("The share of the baseline's Brier score that the new model removes.")),
        lineOf(Tr::tr("IDI for events"), {shown(comparison.idi.events, 3)},
               Tr::tr("The mean rise in predicted risk among patients with the event.")),
        lineOf(Tr::tr("IDI for non-events"), {shown(comparison.idi.nonEvents, 3)},
               Tr::tr("The mean fall in predicted risk among patients without it.")),
        lineOf(Tr::tr("IDI"), {shown(comparison.idi.total, 3)},
               Tr::tr("The sum of the two. Like NRI, it can flatter a poorly calibrated model."))};
    lines << nriLines(comparison.continuous, Tr::tr("any change"))
          << nriLines(comparison.atPrevalence, Tr::tr("across the prevalence"))
          << nriLines(comparison.byCategory, Tr::tr("across %1").arg(listText(cuts)));
    return {Tr::tr("Is the new model better than the baseline?"), {}, lines};
}

} // namespace

QList<MeasureGroup> measuresOf(const Evaluation &evaluation)
{
    QList groups{discriminationGroup(evaluation), calibrationGroup(evaluation), overallGroup(evaluation),
                 benefitGroup(evaluation)};
    if (evaluation.comparison)
        groups << comparisonGroup(*evaluation.comparison);
    return groups;
}

QList<MeasureGroup> measuresOf(const BlandAltman &result)
{
    using Found = const LimitsOfAgreement &;
    const int decimals = result.decimals();
    const Shown bias{figureText(result.bias, result.agreement.map([](Found found) { return found.ofBias; }), decimals)};
    const Shown lower =
        shownAs(result.agreement, [=](Found found) { return figureText(found.limits.lower, found.ofLower, decimals); });
    const Shown upper =
        shownAs(result.agreement, [=](Found found) { return figureText(found.limits.upper, found.ofUpper, decimals); });
    return {{Tr::tr("How well do the two agree?"),
             {},
             {lineOf(Tr::tr("Bias"), {bias},
                     Tr::tr("The mean of “%1” minus “%2”. Ideally 0.").arg(result.columnA, result.columnB)),
              lineOf(Tr::tr("SD of the differences"),
                     {shownAs(result.agreement, [=](Found found) { return figureText(found.sd, decimals); })},
                     Tr::tr("How much the difference varies from patient to patient.")),
              lineOf(Tr::tr("Lower limit of agreement"), {lower},
                     Tr::tr("If the differences are roughly normal, 95% of them lie between the two limits.")),
              lineOf(Tr::tr("Upper limit of agreement"), {upper},
                     Tr::tr("One can replace the other only if differences this large would not change care."))}}};
}

} // namespace caveat
