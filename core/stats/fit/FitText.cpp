#include "core/stats/fit/FitText.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/TwoByTwoText.h"

#include <QJsonArray>

namespace caveat {
namespace {

QString namesText(const QList<Measure> &measures)
{
    QStringList names;
    for (const Measure measure : measures)
        names << namesOf(measure).inSentence;
    return listText(names);
}

class FitWriter
{
public:
    FitWriter(const FitInput &input, const FitResult &result) : m_input(input), m_result(result) {}

    QString headline() const;
    QString sentence() const;
    QStringList working() const;
    std::optional<Severity> concern() const;

private:
    QString scoresText(const QList<Measure> &measures) const;
    QString allScores() const;
    QString subject() const;
    QString impliedText(Measure measure, Interval limits) const;
    QString tooLittleSentence() const;
    QString fitSentence() const;
    QString failureSentence() const;
    QString cause() const;
    QString mendLine(const Mend &mend) const;
    QStringList conflictLines() const;
    QStringList tableLines() const;
    bool isAveraged() const { return m_input.averaging != Averaging::None; }

    const FitInput &m_input;
    const FitResult &m_result;
};

/// "accuracy 96.91% and sensitivity 99.5%"
QString FitWriter::scoresText(const QList<Measure> &measures) const
{
    QStringList parts;
    for (const Measure measure : measures)
        parts << u"%1 %2"_s.arg(namesOf(measure).inSentence, m_input.scores[measure].text());
    return listText(parts);
}

QString FitWriter::allScores() const
{
    QList<Measure> given(fitMeasures.begin(), fitMeasures.end());
    given.removeIf([this](Measure measure) { return !m_input.scores.contains(measure); });
    return scoresText(given);
}

/// The scores, with the counts if they were used.
QString FitWriter::subject() const
{
    if (!m_input.total || isAveraged())
        return allScores();
    if (!m_input.positives)
        return Tr::tr("%1 in %2 cases").arg(allScores(), countText(*m_input.total));
    return Tr::tr("%1 in %2 cases with the condition and %3 without")
        .arg(allScores(), countText(*m_input.positives), countText(*m_input.negatives));
}

QString FitWriter::impliedText(Measure measure, Interval limits) const
{
    const PrintedNumber printed = m_input.scores[measure];
    const int more = printed.decimals < 4 ? 1 : 0;
    const QString lower = printed.textOf(limits.lower, more);
    const QString upper = printed.textOf(limits.upper, more);
    if (qIsInf(limits.upper))
        return qIsInf(limits.lower) ? Tr::tr("infinite") : Tr::tr("%1 or more").arg(lower);
    if (limits.lower == 0 && lower != upper)
        return Tr::tr("%1 or less").arg(upper);
    return lower == upper ? lower : Tr::tr("%1 to %2").arg(lower, upper);
}

QString FitWriter::headline() const
{
    switch (m_result.verdict) {
    case FitVerdict::Fits:
        return m_result.tables ? Tr::tr("The reported scores fit") : Tr::tr("No contradiction among the scores");
    case FitVerdict::FitsIfTruncated:
        return Tr::tr("The scores fit if digits were cut, not rounded");
    case FitVerdict::Fails:
        return isAveraged() ? Tr::tr("The reported averages do not agree")
                            : Tr::tr("The reported scores cannot come from one 2×2 table");
    case FitVerdict::TooLittleInput:
        return Tr::tr("Too little to test");
    }
    Q_UNREACHABLE();
}

QString FitWriter::sentence() const
{
    if (m_result.verdict == FitVerdict::TooLittleInput)
        return tooLittleSentence();
    return m_result.verdict == FitVerdict::Fails ? failureSentence() : fitSentence();
}

QString FitWriter::tooLittleSentence() const
{
    if (m_input.scores.isEmpty())
        return Tr::tr("Give at least one score with the counts, or three without them.");
    if (isAveraged())
        return Tr::tr("Averages need not fit one table, and no test that they must pass applies to %1.").arg(subject());
    if (m_result.tables) {
        return Tr::tr("With %1, there are too many tables to search; give the number with the condition.")
            .arg(subject());
    }
    return Tr::tr("There is nothing to test %1 against; add the counts or another score.").arg(subject());
}

QString FitWriter::fitSentence() const
{
    const bool cut = m_result.verdict == FitVerdict::FitsIfTruncated;
    if (!m_result.tables) {
        if (cut)
            return Tr::tr("The reported %1 agree only if digits were cut instead of rounded.").arg(subject());
        return isAveraged() ? Tr::tr("The reported %1 pass the few tests that averages must pass.").arg(subject())
                            : Tr::tr("The reported %1 do not contradict each other; with the counts, the test would "
                                     "be stricter.")
                                  .arg(subject());
    }
    const FittingTables &tables = *m_result.tables;
    QString found = tables.isComplete ? Tr::tr("%1 different 2×2 tables") : Tr::tr("at least %1 different 2×2 tables");
    found = tables.count == 1 && tables.isComplete ? Tr::tr("one 2×2 table (%1)").arg(cellsText(tables.listed.first()))
                                                   : found.arg(countText(tables.count));
    return (cut ? Tr::tr("The reported %1 can come from %2, but only if digits were cut instead of rounded.")
                : Tr::tr("The reported %1 can come from %2."))
        .arg(subject(), found);
}

QString FitWriter::failureSentence() const
{
    const Conflict &conflict = m_result.conflict;
    if (conflict.kind == Conflict::OutOfRange)
        return Tr::tr("The reported %1 is outside the values that this score can take.")
            .arg(scoresText(conflict.measures));
    if (conflict.kind == Conflict::EvenAsAverages) {
        const Measure first = conflict.measures.first();
        return Tr::tr("The reported %1 do not agree even as averages, for which %2 would be %3.")
            .arg(scoresText(conflict.measures), namesText({first}), impliedText(first, *conflict.implied));
    }
    const QString why = cause();
    if (why.isEmpty())
        return Tr::tr("The reported %1 cannot come from one 2×2 table; check whether these are averages.")
            .arg(subject());
    return Tr::tr("The reported %1 cannot come from one 2×2 table (%2); check whether these are averages.")
        .arg(subject(), why);
}

/// The most telling thing that a clause can say about a failure.
QString FitWriter::cause() const
{
    using enum Measure;
    const QList<Measure> &measures = m_result.conflict.measures;
    if (m_result.wouldFitWith(Mend::LastDigit))
        return Tr::tr("though they miss by no more than one in the last digit");
    if (m_result.conflict.kind == Conflict::AtAnyPrevalence) {
        if (measures == QList{Accuracy, Sensitivity, Specificity})
            return Tr::tr("at any prevalence, accuracy lies between sensitivity and specificity");
        if (measures == QList{Accuracy, Ppv, Npv})
            return Tr::tr("at any prevalence, accuracy lies between PPV and NPV");
    }
    const auto leftOut = std::ranges::count(m_result.mends, Mend::LeaveOut, &Mend::kind);
    for (const Mend &mend : m_result.mends) {
        if (mend.kind == Mend::SwapScores)
            return Tr::tr("they would if %1 changed places").arg(namesText(mend.measures));
        if (mend.kind == Mend::BalancedSet)
            return Tr::tr("they would with %1 taken from a set with equal classes").arg(namesText(mend.measures));
        if (mend.kind == Mend::LeaveOut && leftOut == 1 && mend.implied) {
            return Tr::tr("the other figures put %1 at %2")
                .arg(namesText(mend.measures), impliedText(mend.measures.first(), *mend.implied));
        }
        if (mend.kind == Mend::LeaveOut && leftOut == 1)
            return Tr::tr("all but %1 can").arg(namesText(mend.measures));
    }
    if (const std::optional<Interval> &implied = m_result.conflict.implied) {
        return Tr::tr("from %1, %2 would be %3")
            .arg(namesText(measures.mid(1)), namesText({measures.first()}), impliedText(measures.first(), *implied));
    }
    if (m_result.conflict.kind == Conflict::Unreachable)
        return Tr::tr("no whole number of cases gives that %1").arg(namesText(measures));
    return {};
}

QStringList FitWriter::conflictLines() const
{
    const Conflict &conflict = m_result.conflict;
    if (conflict.kind == Conflict::Unreachable) {
        const Measure measure = conflict.measures.first();
        const PrintedNumber printed = m_input.scores[measure];
        const qint64 cases = *casesBehind(measure, m_input);
        const auto below = static_cast<qint64>(printed.value() * static_cast<double>(cases));
        const auto share = [&](qint64 count) { return printed.textOf(Ratio{count, cases}.value(), 1); };
        return {Tr::tr("No count out of %1 gives %2: %3 gives %4 and %5 gives %6.")
                    .arg(countText(cases), scoresText({measure}), countText(below), share(below), countText(below + 1),
                         share(below + 1))};
    }
    if (conflict.kind != Conflict::AtAnyPrevalence)
        return {};
    QStringList lines{Tr::tr("Whatever the counts, no table has %1.").arg(scoresText(conflict.measures))};
    if (conflict.implied) {
        const Measure first = conflict.measures.first();
        lines << Tr::tr("With %1, %2 can only be %3.")
                     .arg(scoresText(conflict.measures.mid(1)), namesText({first}),
                          impliedText(first, *conflict.implied));
    }
    return lines;
}

QString FitWriter::mendLine(const Mend &mend) const
{
    const QString names = namesText(mend.measures);
    switch (mend.kind) {
    case Mend::LastDigit:
        return Tr::tr("They would fit if a last digit were off by one, as happens when a number is rounded twice.");
    case Mend::SwapScores:
        return Tr::tr("They would fit if %1 changed places.").arg(names);
    case Mend::SwapCounts:
        return Tr::tr("They would fit if the two class sizes changed places.");
    case Mend::BalancedSet:
        return Tr::tr("They would fit with %1 taken from a set with equal classes, which would not apply to patients "
                      "at this prevalence.")
            .arg(names);
    case Mend::LeaveOut:
        if (!mend.implied)
            return Tr::tr("Without %1, the rest would fit.").arg(names);
        return Tr::tr("Without %1, the rest would fit, and would put it at %2 against the %3 printed.")
            .arg(names, impliedText(mend.measures.first(), *mend.implied),
                 m_input.scores[mend.measures.first()].text());
    }
    Q_UNREACHABLE();
}

QStringList FitWriter::tableLines() const
{
    QStringList lines;
    for (const TwoByTwo &table : m_result.tables.value_or(FittingTables()).listed) {
        QStringList exact;
        for (const Measure measure : fitMeasures) {
            if (m_input.scores.contains(measure))
                exact << u"%1 %2"_s.arg(namesText({measure}),
                                        m_input.scores[measure].textOf(*valueOf(measure, table), 1));
        }
        lines << Tr::tr("%1 gives %2.").arg(cellsText(table), listText(exact));
    }
    return lines;
}

QStringList FitWriter::working() const
{
    if (m_input.scores.isEmpty())
        return {};
    QStringList lines = conflictLines() + tableLines();
    for (const Mend &mend : m_result.mends) {
        lines << mendLine(mend);
        if (mend.example && m_input.positives && mend.kind != Mend::BalancedSet)
            lines.last() += u' ' + Tr::tr("For example: %1.").arg(cellsText(*mend.example));
    }
    const std::optional<Interval> &prevalence = m_result.prevalence;
    if (prevalence && prevalence->upper - prevalence->lower < 0.5 && !m_input.scores.contains(Measure::Prevalence))
        lines << Tr::tr("The scores imply a prevalence within %1.").arg(limitsText(Measure::Prevalence, *prevalence));
    if (m_input.averaging == Averaging::Folds)
        lines << Tr::tr("The scores were taken as means over folds or repeats, so the counts play no part.");
    if (m_input.averaging == Averaging::Classes)
        lines << Tr::tr("The scores were taken as averages over classes, so the counts play no part.");
    if (m_input.tolerance != FitInput().tolerance) {
        lines << Tr::tr("Each score was allowed to be off by %1 in its last digit.")
                     .arg(decimalText(m_input.tolerance / 100.0, 2));
    } else if (m_result.verdict == FitVerdict::Fails || m_result.verdict == FitVerdict::FitsIfTruncated) {
        lines << Tr::tr("Each score was allowed to be any value that, rounded or cut short, prints as reported.");
    } else {
        lines << Tr::tr("Each score was allowed to be any value that rounds to the printed one.");
    }
    return lines;
}

std::optional<Severity> FitWriter::concern() const
{
    if (m_result.verdict != FitVerdict::Fails)
        return std::nullopt;
    return m_result.wouldFitWith(Mend::LastDigit) ? Severity::Minor : Severity::Major;
}

void addTables(QJsonObject &json, const QString &suffix, const std::optional<FittingTables> &tables)
{
    QJsonArray listed;
    for (const TwoByTwo &table : tables.value_or(FittingTables()).listed)
        listed << cellsJson(table);
    json["matrices"_L1 + suffix] = listed;
    json["n_matrices"_L1 + suffix] = tables ? QJsonValue(tables->count) : QJsonValue::Null;
    if (tables)
        json["all_counted"_L1 + suffix] = tables->isComplete;
}

} // namespace

QString verdictName(FitVerdict verdict)
{
    const std::array names{Tr::tr("Fits"), Tr::tr("Fits if digits were cut"), Tr::tr("Fails"),
                           Tr::tr("Too little input")};
    return names.at(static_cast<size_t>(verdict));
}

Explanation explainFit(const FitInput &input, const FitResult &result)
{
    const FitWriter writer(input, result);
    return {writer.headline(), writer.sentence(), writer.working(), writer.concern()};
}

QJsonObject fitJson(const FitInput &input, const FitResult &result)
{
    QJsonObject json{{u"verdict"_s, nameOf(result.verdict)}};
    addTables(json, {}, tablesThatFit(input, Digits::Rounded));
    addTables(json, u"_if_truncated"_s, tablesThatFit(input, Digits::UpToNextUnit));
    return json;
}

} // namespace caveat
