#include "app/TableArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/exchange/PredictionFile.h"
#include "core/stats/predictions/PredictionsJson.h"
#include "core/stats/predictions/PredictionsText.h"

namespace caveat {
namespace {

class PredictionsArguments : public TableArguments
{
public:
    PredictionsArguments()
        : TableArguments(
              u"numbers predictions FILE.csv"_s,
              Tr::tr("Discrimination, calibration and net benefit from each patient's outcome and predicted risk."),
              u"--help"_s)
    {
        const QString column = u"COLUMN"_s;
        addOptions({
            {u"outcome"_s, Tr::tr("The outcomes (default: outcome)."), column, usualOutcomeColumn},
            {u"baseline"_s, Tr::tr("The baseline model's risks (default: baseline, if present)."), column,
             usualBaselineColumn},
            {u"new"_s, Tr::tr("The new model's risks (default: new, if present)."), column, usualNewColumn},
            {u"model"_s, Tr::tr("Judge this one model alone."), column},
            {u"event"_s, Tr::tr("The outcome that is the event, where that is not yes, true or 1."), u"VALUE"_s},
            {u"scale"_s, Tr::tr("What risks without a percent sign are: proportion or percent."), u"SCALE"_s},
            {u"thresholds"_s, Tr::tr("Risks at which to give net benefit (default: 5%,10%,20%,30%,50%)."), u"LIST"_s},
            {u"cuts"_s, Tr::tr("The two risks between the categories of the NRI (default: 10%,30%)."), u"LIST"_s},
            {u"bland-altman"_s, Tr::tr("Compare two columns of measurements instead: a minus b.")},
            {u"a"_s, Tr::tr("The first measurement (default: a)."), column, u"a"_s},
            {u"b"_s, Tr::tr("The second measurement (default: b)."), column, u"b"_s},
            {u"decimal-mark"_s, Tr::tr("For measurements such as 1,234: point or comma."), u"MARK"_s},
            {u"leave-out-incomplete"_s, Tr::tr("Leave out rows with a missing value, and count them.")},
        });
    }

    bool wantsAgreement() const { return isSet(u"bland-altman"_s); }

    /// An option that would be ignored is refused, as the user expects something of it.
    Expected<> checkCombination() const
    {
        const auto refuseWith = [this](const QString &given, const QStringList &others) -> Expected<> {
            for (const QString &other : others) {
                if (isSet(given) && isSet(other))
                    return failure(Tr::tr("--%1 cannot be used with --%2.").arg(other, given));
            }
            return {};
        };
        for (const QString &option : {u"a"_s, u"b"_s, u"decimal-mark"_s}) {
            if (isSet(option) && !wantsAgreement())
                return failure(Tr::tr("--%1 needs --bland-altman.").arg(option));
        }
        return refuseWith(u"model"_s, {u"baseline"_s, u"new"_s}).and_then([&] {
            return refuseWith(u"bland-altman"_s,
                              u"outcome baseline new model event scale thresholds cuts"_s.split(u' '));
        });
    }

    template <typename Enum>
    Expected<std::optional<Enum>> choice(const QString &option) const
    {
        const std::optional<Enum> chosen = fromName<Enum>(value(option));
        if (isSet(option) && !chosen)
            return failure(Tr::tr("--%1 takes one of: %2.").arg(option, allNames<Enum>().join(", "_L1)));
        return chosen;
    }

    Expected<QList<double>> risks(const QString &option, const QList<double> &usual) const
    {
        if (!isSet(option))
            return usual;
        QList<double> risks;
        for (const QString &part : value(option).split(u',')) {
            const double risk = readNumber(part).map(&PrintedNumber::value).value_or(0);
            if (risk <= risks.value(risks.size() - 1, 0) || risk >= 1)
                return failure(
                    Tr::tr("--%1 takes rising risks above 0 and below 1, such as 0.1,0.3 or 10%,30%.").arg(option));
            risks << risk;
        }
        return risks;
    }
};

Read<PredictionColumnSet> chosenColumns(const PredictionsArguments &arguments, const TableReader &table)
{
    PerModel<QString> names;
    if (arguments.isSet(u"model"_s)) {
        names.newer = arguments.value(u"model"_s);
    } else {
        for (const ModelRole role : {ModelRole::Baseline, ModelRole::New}) {
            const QString name = arguments.value(nameOf(role));
            if (arguments.isSet(nameOf(role)) || !table.layout().columnsNamed(name).isEmpty())
                names[role] = name;
        }
        if (!names.baseline)
            names.newer = arguments.value(u"new"_s);
    }

    const Read<qsizetype> outcome = table.column(arguments.value(u"outcome"_s));
    if (!outcome)
        return tl::unexpected(outcome.error());
    PredictionColumnSet columns{*outcome, {}};
    for (const ModelRole role : names.roles()) {
        const Read<qsizetype> column = table.column(*names[role]);
        if (!column)
            return tl::unexpected(column.error());
        columns.models[role] = *column;
    }
    return columns;
}

Expected<> reportPredictions(const PredictionsArguments &arguments, const TableReader &table,
                             const ValueChoices &choices)
{
    const EvaluationOptions usual;
    const auto thresholds = arguments.risks(u"thresholds"_s, usual.thresholds);
    const auto cuts = arguments.risks(u"cuts"_s, usual.cuts);
    if (!thresholds || !cuts)
        return failure(thresholds ? cuts.error() : thresholds.error());
    if (cuts->size() != 2)
        return failure(Tr::tr("--cuts takes two risks, such as 10%,30%."));

    const Read<Predictions> predictions =
        chosenColumns(arguments, table).and_then([&](const PredictionColumnSet &columns) {
            return readPredictions(table, columns, choices);
        });
    if (!predictions)
        return failure(arguments.namingOption(predictions.error()));
    const Evaluation evaluation = evaluate(*predictions, {*thresholds, *cuts});
    arguments.printResult(explain(evaluation), evaluationJson(evaluation));
    return {};
}

Expected<> reportAgreement(const PredictionsArguments &arguments, const TableReader &table, const ValueChoices &choices)
{
    const Read<Measurements> measurements = table.column(arguments.value(u"a"_s)).and_then([&](qsizetype a) {
        return table.column(arguments.value(u"b"_s)).and_then([&](qsizetype b) {
            return readMeasurements(table, a, b, choices);
        });
    });
    if (!measurements)
        return failure(arguments.namingOption(measurements.error()));
    const BlandAltman result = blandAltman(*measurements);
    arguments.printResult(explain(result), blandAltmanJson(result));
    return {};
}

} // namespace

Expected<> runNumbersPredictions(const QStringList &words)
{
    PredictionsArguments arguments;
    if (Expected<> read = arguments.read(words, 1, 1).and_then([&] { return arguments.checkCombination(); }); !read)
        return read;
    const auto scale = arguments.choice<ProbabilityScale>(u"scale"_s);
    const auto mark = arguments.choice<DecimalMark>(u"decimal-mark"_s);
    if (!scale || !mark)
        return failure(scale ? mark.error() : scale.error());

    QStringList likelyColumns;
    for (const QString &option : (arguments.wantsAgreement() ? u"a b"_s : u"outcome baseline new model"_s).split(u' '))
        likelyColumns << arguments.value(option);
    const Expected<TableReader> table = arguments.openTable(likelyColumns);
    if (!table)
        return failure(table.error());

    const ValueChoices choices{arguments.value(u"event"_s), *scale, *mark, arguments.isSet(u"leave-out-incomplete"_s)};
    return arguments.wantsAgreement() ? reportAgreement(arguments, *table, choices)
                                      : reportPredictions(arguments, *table, choices);
}

} // namespace caveat
