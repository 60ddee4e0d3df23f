#include "core/stats/TwoByTwoText.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/NumberText.h"

#include <QJsonArray>

#include <cmath>

namespace caveat {
namespace {

QJsonValue valueJson(std::optional<double> value)
{
    if (!value)
        return QJsonValue::Null;
    return std::isinf(*value) ? QJsonValue(u"Inf"_s) : QJsonValue(*value);
}

QJsonArray limitsJson(const std::optional<Interval> &limits)
{
    return limits ? QJsonArray{limits->lower, limits->upper} : QJsonArray{QJsonValue::Null, QJsonValue::Null};
}

QJsonObject ratioJson(const Estimate &estimate)
{
    QJsonArray limits = limitsJson(estimate.limits);
    // A ratio of zero or infinity is its own limit on one side, and has none on the other.
    if (estimate.value && !estimate.limits)
        limits[*estimate.value == 0 ? 0 : 1] = valueJson(estimate.value);
    return {{u"value"_s, valueJson(estimate.value)}, {u"log_limits"_s, limits}};
}

bool beatsGuessing(const TwoByTwo &table)
{
    return table.tp + table.tn > std::max(table.positives(), table.negatives());
}

QString measureLine(Measure measure, const TwoByTwo &table)
{
    const MeasureNames names = namesOf(measure);
    const Estimate estimate = estimateOf(measure, table);
    const QString name =
        names.machineLearning.isEmpty() ? names.clinical : u"%1 / %2"_s.arg(names.clinical, names.machineLearning);
    QString line = Tr::tr("%1: %2").arg(name, estimateText(measure, estimate));
    if (!isRatio(measure) || !estimate.value || estimate.limits)
        return line;
    return Tr::tr("%1 With 0.5 added to every cell: %2")
        .arg(line, estimateText(measure, estimateWithHalfAdded(measure, table)));
}

} // namespace

FromFields<TableInput> readTableInput(const Fields &fields)
{
    FieldReader reader(fields);
    const auto cell = [&reader](const QString &field) {
        reader.require(field, Tr::tr("All four counts are needed."));
        return reader.count(field).value_or(0);
    };
    const TableInput input{{cell(u"tp"_s), cell(u"fp"_s), cell(u"fn"_s), cell(u"tn"_s)},
                           reader.proportion(u"prevalence"_s)};
    if (!reader.error() && input.table.total() == 0)
        reader.refuse({}, Tr::tr("The table is empty: at least one count must be above zero."));
    return reader.finish(input);
}

QString valueText(Measure measure, std::optional<double> value)
{
    if (!value)
        return Tr::tr("undefined");
    if (isRatio(measure))
        return decimalText(*value, *value >= 100 ? 1 : *value > 0 && *value < 0.1 ? 3 : 2);
    if (measure == Measure::F1 || measure == Measure::Mcc || measure == Measure::FowlkesMallows)
        return decimalText(*value, 3);
    return percentText(*value);
}

QString limitsText(Measure measure, Interval limits)
{
    return Tr::tr("%1 to %2").arg(valueText(measure, limits.lower), valueText(measure, limits.upper));
}

QString estimateText(Measure measure, const Estimate &estimate)
{
    const QString value = valueText(measure, estimate.value);
    return estimate.limits ? Tr::tr("%1 (95% CI %2)").arg(value, limitsText(measure, *estimate.limits))
                           : Tr::tr("%1. %2").arg(value, estimate.reason);
}

QString cellsText(const TwoByTwo &table)
{
    return Tr::tr("TP %1, FN %2, FP %3, TN %4")
        .arg(countText(table.tp), countText(table.fn), countText(table.fp), countText(table.tn));
}

QString perThousandText(const TwoByTwo &table, std::optional<double> prevalence)
{
    const std::optional<TwoByTwo> people = scaledTo(1000, table, prevalence);
    if (!people)
        return Tr::tr("The table holds one class only, so it says nothing about another prevalence.");
    return Tr::tr("Of 1,000 patients, %1 would have the condition: the model would find %2 and miss %3. Of the other "
                  "%4, it would clear %5 and raise a false alarm in %6.")
        .arg(countText(people->positives()), countText(people->tp), countText(people->fn),
             countText(people->negatives()), countText(people->tn), countText(people->fp));
}

QString guessingText(const TwoByTwo &table)
{
    const Estimate accuracy = estimateOf(Measure::Accuracy, table);
    const double guessing = commonerClassAccuracy(table);
    const QString text = table.positives() > table.negatives()
                             ? Tr::tr("Accuracy is %1, against %2 for saying that everybody has the condition.")
                             : Tr::tr("Accuracy is %1, against %2 for saying that nobody has the condition.");
    QString comparison = text.arg(estimateText(Measure::Accuracy, accuracy), percentText(guessing));
    if (beatsGuessing(table) && accuracy.limits->lower <= guessing)
        comparison += u' ' + Tr::tr("The interval includes that figure.");
    return comparison;
}

QString predictiveValuesText(const TwoByTwo &table, double prevalence)
{
    const auto text = [&](Measure measure) {
        const Estimate estimate = predictiveValueAt(measure, table, prevalence);
        return estimate.limits ? estimateText(measure, estimate) : valueText(measure, estimate.value);
    };
    return Tr::tr("At a prevalence of %1, PPV would be %2 and NPV %3, if sensitivity and specificity stayed the same.")
        .arg(percentText(prevalence), text(Measure::Ppv), text(Measure::Npv));
}

Explanation explainTable(const TwoByTwo &table, std::optional<double> prevalence)
{
    Explanation explanation;
    explanation.headline =
        Tr::tr("Misses %1 of %2; false alarms in %3 of %4")
            .arg(countText(table.fn), countText(table.positives()), countText(table.fp), countText(table.negatives()));
    explanation.sentence =
        Tr::tr("The model found %1 of the %2 with the condition, and cleared %3 of the %4 without it.")
            .arg(countText(table.tp), countText(table.positives()), countText(table.tn), countText(table.negatives()))
        + u' ' + guessingText(table);
    if (!beatsGuessing(table))
        explanation.concern = Severity::Minor;
    explanation.working << Tr::tr("Counts: %1 (%2 in all).").arg(cellsText(table), countText(table.total()));
    for (const Measure measure : tableMeasures)
        explanation.working << measureLine(measure, table);
    if (prevalence)
        explanation.working << predictiveValuesText(table, *prevalence);
    explanation.working << perThousandText(table, prevalence);
    return explanation;
}

QJsonObject cellsJson(const TwoByTwo &table)
{
    return {{u"tp"_s, table.tp}, {u"fp"_s, table.fp}, {u"fn"_s, table.fn}, {u"tn"_s, table.tn}};
}

QJsonObject tableJson(const TwoByTwo &table, std::optional<double> prevalence)
{
    QJsonObject json = cellsJson(table);
    QJsonObject halfAdded;
    QJsonObject undefined;
    for (const Measure measure : tableMeasures) {
        const QString name = nameOf(measure);
        const Estimate estimate = estimateOf(measure, table);
        if (!estimate.value)
            undefined[name] = estimate.reason;
        if (isRatio(measure)) {
            json[name] = ratioJson(estimate);
            halfAdded[name] = ratioJson(estimateWithHalfAdded(measure, table));
        } else if (measure == Measure::F1 || measure == Measure::Mcc || measure == Measure::BalancedAccuracy) {
            json[name] = valueJson(estimate.value);
            json[name + "_limits"_L1] = limitsJson(estimate.limits);
        } else {
            json[name] = QJsonObject{{u"value"_s, valueJson(estimate.value)},
                                     {u"wilson"_s, limitsJson(estimate.limits)},
                                     {u"clopper_pearson"_s, limitsJson(estimate.exactLimits)}};
        }
    }
    json[u"undefined"] = undefined;
    json[u"commoner_class_accuracy"] = commonerClassAccuracy(table);
    if (hasEmptyCell(table))
        json[u"half_added"] = halfAdded;
    if (prevalence) {
        QJsonObject own{{u"prevalence"_s, *prevalence}};
        for (const Measure measure : {Measure::Ppv, Measure::Npv}) {
            const Estimate estimate = predictiveValueAt(measure, table, *prevalence);
            own[nameOf(measure)] =
                QJsonObject{{u"value"_s, valueJson(estimate.value)}, {u"limits"_s, limitsJson(estimate.limits)}};
        }
        json[u"at_prevalence"] = own;
    }
    return json;
}

} // namespace caveat
