#include "core/stats/predictions/PredictionsText.h"

#include "core/base/Tr.h"
#include "core/stats/TwoByTwoText.h"
#include "core/stats/predictions/Discrimination.h"
#include "core/stats/predictions/FigureText.h"

namespace caveat {
namespace {

/// Something amiss with a model.
struct Weakness
{
    QString headline;
    QString sentence;
};

/// Both large and beyond chance: in a big sample every model is measurably imperfect, and in a small one luck misleads.
bool isFarFrom(double ideal, const Defined<WithError> &estimate, double ratio)
{
    const Defined<Interval> limits = estimate.and_then(normalLimits);
    return limits && (limits->lower > ideal || limits->upper < ideal) && (ratio < 0.8 || ratio > 1.25);
}

QList<Weakness> weaknessesOf(const ModelEvaluation &model)
{
    QList<Weakness> found;
    if (const Defined<Interval> limits = model.auc.and_then(aucLimits); limits && limits->lower <= 0.5) {
        if (limits->upper < 0.5)
            return {
                {Tr::tr("The predictions run the wrong way"),
                 Tr::tr("Patients with the event get lower risks: check which outcome the probabilities are for.")}};
        found.append({Tr::tr("Not shown to rank patients better than chance"),
                      Tr::tr("The AUC's interval includes chance (0.5).")});
    }
    const double ratio = model.scores.observedToExpected.value_or(1);
    if (isFarFrom(0, model.recalibration.inTheLarge, ratio)) {
        found.append(
            {ratio > 1 ? Tr::tr("The predicted risks are too low") : Tr::tr("The predicted risks are too high"),
             Tr::tr("There were %1 events where it predicted %2.")
                 .arg(countText(model.ranking.events()),
                      figureText(static_cast<double>(model.ranking.events()) / ratio, 0))});
    }
    if (const Defined<WithError> slope = model.recalibration.slope(); slope && isFarFrom(1, slope, slope->value)) {
        if (slope->value < 1)
            found.append({Tr::tr("The predicted risks are too extreme"), Tr::tr("The slope is clearly below 1.")});
        else
            found.append({Tr::tr("The predicted risks vary too little"), Tr::tr("The slope is clearly above 1.")});
    }
    return found;
}

QString performanceSentence(const ModelEvaluation &model)
{
    const QString patients = countText(model.ranking.size());
    if (!model.auc)
        return Tr::tr("All %1 patients have the same outcome, so how well “%2” tells outcomes apart cannot be judged.")
            .arg(patients, model.column);
    QString sentence = Tr::tr("In %1 patients, %2 with the event, “%3” has an AUC of %4.")
                           .arg(patients, countText(model.ranking.events()), model.column,
                                figureText(model.auc->value, aucLimits(*model.auc), 3));
    const Defined<WithError> slope = model.recalibration.slope();
    if (slope && model.scores.observedToExpected)
        return sentence + u' '
               + Tr::tr("Its calibration slope is %1 and its O:E ratio %2; both are ideally 1.")
                     .arg(figureText(slope->value, normalLimits(*slope), 2),
                          figureText(*model.scores.observedToExpected, 2));
    return sentence;
}

QString comparisonSentence(const Evaluation &evaluation)
{
    const Defined<WithError> &difference = evaluation.comparison->aucDifference;
    const Defined<ZTest> test = difference.and_then(zTestOf);
    if (!test)
        return {};
    const QString sentence = test->p() >= 0.05
                                 ? Tr::tr("Its AUC differs from that of “%1” by %2, which chance could explain (%3).")
                             : test->z > 0 ? Tr::tr("It ranks patients better than “%1”: the AUC differs by %2, %3.")
                                           : Tr::tr("It ranks patients worse than “%1”: the AUC differs by %2, %3.");
    return sentence.arg(evaluation.models.baseline->column, figureText(difference->value, normalLimits(*difference), 3),
                        pText(test->p()));
}

QStringList sourceLines(const DataSource &source, const QString &columns)
{
    QStringList lines{Tr::tr("File: %1").arg(source.fileName), Tr::tr("Columns: %1").arg(columns)};
    if (source.rowsLeftOut > 0)
        lines << Tr::tr("Rows left out for a missing value: %1").arg(countText(source.rowsLeftOut));
    return lines << Tr::tr("Brackets hold 95% confidence intervals.");
}

QStringList figureLines(const QList<MeasureGroup> &groups)
{
    QStringList lines;
    for (const MeasureGroup &group : groups) {
        for (const MeasureLine &line : group.lines) {
            const QString values = group.columns.size() == 2
                                       ? Tr::tr("%1 for “%2”; %3 for “%4”")
                                             .arg(line.values[0], group.columns[0], line.values[1], group.columns[1])
                                       : line.values.first();
            lines << (line.reasons.isEmpty() ? Tr::tr("%1: %2").arg(line.name, values)
                                             : Tr::tr("%1: %2. %3").arg(line.name, values, line.reasons.join(u' ')));
        }
    }
    return lines;
}

QString columnsText(const Evaluation &evaluation)
{
    QStringList parts{evaluation.event.isEmpty()
                          ? Tr::tr("outcome “%1”").arg(evaluation.outcomeColumn)
                          : Tr::tr("outcome “%1” (event: “%2”)").arg(evaluation.outcomeColumn, evaluation.event)};
    if (evaluation.models.hasBoth())
        parts << Tr::tr("baseline “%1”").arg(evaluation.models.baseline->column)
              << Tr::tr("new model “%1”").arg(evaluation.models.newer->column);
    else
        parts << Tr::tr("model “%1”").arg(evaluation.main().column);
    return listText(parts);
}

QString withLeftOut(const QString &sentence, const DataSource &source)
{
    if (source.rowsLeftOut == 0)
        return sentence;
    return sentence + u' ' + Tr::tr("Incomplete rows left out: %1.").arg(countText(source.rowsLeftOut));
}

} // namespace

Explanation explain(const Evaluation &evaluation, std::optional<double> threshold)
{
    Explanation explanation{Tr::tr("Performance recomputed from the predictions")};
    QStringList sentences{performanceSentence(evaluation.main())};
    const QList<Weakness> weaknesses = weaknessesOf(evaluation.main());
    for (const Weakness &weakness : weaknesses)
        sentences << weakness.sentence;
    if (!weaknesses.isEmpty()) {
        explanation.headline = weaknesses.first().headline;
        explanation.concern = Severity::Major;
    }
    if (evaluation.comparison)
        sentences << comparisonSentence(evaluation);
    // The intervals rest on large-sample theory, and shrink to nothing when a few patients happen to rank perfectly.
    if (const Ranking &ranking = evaluation.main().ranking;
        ranking.hasBothOutcomes() && std::min(ranking.events(), ranking.nonEvents()) < 10)
        sentences << Tr::tr(
            "Fewer than ten patients have one of the outcomes, so the intervals and tests are unreliable.");
    sentences.removeAll(QString());
    explanation.sentence = withLeftOut(sentences.join(u' '), evaluation.source);

    explanation.working = sourceLines(evaluation.source, columnsText(evaluation))
                          << figureLines(measuresOf(evaluation));
    for (const ModelRole role : threshold ? evaluation.models.roles() : QList<ModelRole>()) {
        const ModelEvaluation &model = *evaluation.models[role];
        explanation.working << Tr::tr("“%1” at a threshold of %2: %3")
                                   .arg(model.column, riskText(*threshold),
                                        cellsText(model.ranking.tableAt(*threshold)));
    }
    return explanation;
}

Explanation explain(const BlandAltman &result)
{
    const int decimals = result.decimals();
    const QString sentence =
        result.agreement
            ? Tr::tr("In %1 pairs, “%2” minus “%3” is %4 on average. About 95% of differences lie from %5.")
                  .arg(countText(result.pairs), result.columnA, result.columnB,
                       figureText(result.bias, result.agreement->ofBias, decimals),
                       rangeText(result.agreement->limits, decimals))
            : Tr::tr("In the one pair, “%1” minus “%2” is %3. Limits of agreement need more pairs.")
                  .arg(result.columnA, result.columnB, figureText(result.bias, decimals));
    return {Tr::tr("Agreement between two measurements"), withLeftOut(sentence, result.source),
            sourceLines(result.source, Tr::tr("“%1” minus “%2”").arg(result.columnA, result.columnB))
                << figureLines(measuresOf(result))};
}

} // namespace caveat
