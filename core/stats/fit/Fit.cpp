#include "core/stats/fit/Fit.h"

#include "core/stats/fit/AnyPrevalence.h"
#include "core/stats/fit/Averages.h"

namespace caveat {
namespace {

// With only the total, a full count can take hours; and advice on mending need not be complete.
constexpr qint64 effortForTotal = 1'200'000;
constexpr qint64 effortForAdvice = 60'000;

ScoreRanges only(ScoreRanges ranges, const QList<Measure> &measures)
{
    ranges.removeIf([&](const ScoreRange &range) { return !measures.contains(range.measure); });
    return ranges;
}

ScoreRanges without(ScoreRanges ranges, Measure measure)
{
    ranges.removeIf([measure](const ScoreRange &range) { return range.measure == measure; });
    return ranges;
}

std::optional<Conflict> outOfRange(const ScoreRanges &ranges)
{
    for (const ScoreRange &range : ranges) {
        const double least = range.measure == Measure::Mcc ? -1 : 0;
        if (range.high.value() < least || (!isRatio(range.measure) && range.low.value() > 1))
            return Conflict{Conflict::OutOfRange, {range.measure}};
    }
    return std::nullopt;
}

std::optional<Conflict> unreachable(const ScoreRanges &ranges, const FitInput &input)
{
    for (const ScoreRange &range : ranges) {
        if (const qint64 cases = casesBehind(range.measure, input).value_or(0); cases > 0) {
            if (const auto [least, most] = countsInRange(range, cases); least > most)
                return Conflict{Conflict::Unreachable, {range.measure}};
        }
    }
    return std::nullopt;
}

FittingTables findTables(const ScoreRanges &ranges, const FitInput &input, SearchOptions options)
{
    if (input.positives)
        return searchTables(ranges, *input.positives, *input.negatives, options);
    const AnyPrevalence implied(ranges);
    if (unreachable(ranges, input) || implied.isImpossible())
        return {};
    options.effort = std::min(options.effort, effortForTotal);
    return searchTablesOfTotal(ranges, *input.total, *implied.limitsOf(Measure::Prevalence), options);
}

/// Whether any values of these scores could go together, so that agreement among them shows nothing.
bool areTooFewToTest(const QList<Measure> &measures)
{
    const QList free{Measure::Sensitivity, Measure::Specificity, Measure::Ppv, Measure::Npv, Measure::Prevalence};
    return measures.size() < 3
           || (measures.size() == 3 && std::ranges::all_of(measures, [&](Measure m) { return free.contains(m); }));
}

/// The verdict on one reading of the digits, with no diagnosis.
FitResult judge(const FitInput &input, Digits digits)
{
    const ScoreRanges ranges = rangesOf(input, digits);
    const auto verdict = [](bool fails, bool tested) {
        return fails ? FitVerdict::Fails : tested ? FitVerdict::Fits : FitVerdict::TooLittleInput;
    };
    if (input.averaging != Averaging::None) {
        const AverageTests tests = testAverages(ranges, input.averaging);
        return {verdict(tests.conflict || outOfRange(ranges), tests.applied > 0)};
    }
    FitResult result;
    if (input.total) {
        const FittingTables &tables = result.tables.emplace(findTables(ranges, input, {}));
        result.verdict = verdict(tables.count == 0 && tables.isComplete, tables.count > 0);
    } else {
        result.verdict =
            verdict(outOfRange(ranges) || unreachable(ranges, input) || AnyPrevalence(ranges).isImpossible(),
                    !areTooFewToTest(input.scores.keys()));
    }
    if (result.verdict != FitVerdict::Fails && !(input.positives && input.negatives))
        result.prevalence = AnyPrevalence(ranges).limitsOf(Measure::Prevalence);
    return result;
}

/// Works out why scores fail, and what would mend them.
class Diagnosis
{
public:
    explicit Diagnosis(const FitInput &input) : m_input(input), m_ranges(rangesOf(input, Digits::MayBeCut)) {}

    Conflict conflict() const;
    QList<Mend> mends() const;

private:
    std::optional<Conflict> atAnyPrevalence() const;
    std::optional<Interval> impliedAtAnyPrevalence(Measure measure, const QList<Measure> &others) const;
    std::optional<Interval> unlessPrinted(Measure measure, std::optional<Interval> limits) const;
    std::optional<Mend> leavingOut(Measure measure) const;
    std::optional<Mend> fromBalancedSet(const QList<Measure> &measures) const;

    const FitInput &m_input;
    ScoreRanges m_ranges;
};

/// The mend with an example, if the changed scores are seen to fit.
std::optional<Mend> ifItFits(Mend mend, const ScoreRanges &ranges, const FitInput &input)
{
    if (input.total) {
        const FittingTables tables = findTables(ranges, input, {.stopAtFirst = true, .effort = effortForAdvice});
        if (tables.count == 0)
            return std::nullopt;
        mend.example = tables.listed.first();
    } else if (unreachable(ranges, input) || AnyPrevalence(ranges).isImpossible()) {
        return std::nullopt;
    }
    return mend;
}

Conflict Diagnosis::conflict() const
{
    if (const std::optional<Conflict> found = outOfRange(m_ranges))
        return *found;
    if (m_input.averaging != Averaging::None)
        return *testAverages(rangesOf(m_input, Digits::Rounded), m_input.averaging).conflict;
    if (const std::optional<Conflict> found = atAnyPrevalence())
        return *found;
    return unreachable(m_ranges, m_input).value_or(Conflict());
}

std::optional<Conflict> Diagnosis::atAnyPrevalence() const
{
    const auto contradict = [this](const QList<Measure> &measures) {
        return AnyPrevalence(only(m_ranges, measures)).isImpossible();
    };
    QList<Measure> measures = m_input.scores.keys();
    if (!contradict(measures))
        return std::nullopt;
    // Drop the least familiar scores first, until each that is left is needed.
    for (qsizetype i = measures.size() - 1; i >= 0; --i) {
        const Measure dropped = measures.takeAt(i);
        if (!contradict(measures))
            measures.insert(i, dropped);
    }
    measures.move(measures.size() - (measures.size() > 1 && measures.last() == Measure::Prevalence ? 2 : 1), 0);
    return Conflict{Conflict::AtAnyPrevalence, measures, impliedAtAnyPrevalence(measures.first(), measures.mid(1))};
}

std::optional<Interval> Diagnosis::impliedAtAnyPrevalence(Measure measure, const QList<Measure> &others) const
{
    const AnyPrevalence rounded(only(rangesOf(m_input, Digits::Rounded), others));
    return unlessPrinted(measure,
                         (rounded.isImpossible() ? AnyPrevalence(only(m_ranges, others)) : rounded).limitsOf(measure));
}

/// Limits that hold the printed value explain nothing.
std::optional<Interval> Diagnosis::unlessPrinted(Measure measure, std::optional<Interval> limits) const
{
    const double printed = m_input.scores[measure].value();
    return limits && (printed < limits->lower || printed > limits->upper) ? limits : std::nullopt;
}

std::optional<Mend> Diagnosis::leavingOut(Measure measure) const
{
    std::optional<Mend> mend = ifItFits({Mend::LeaveOut, {measure}}, without(m_ranges, measure), m_input);
    if (!mend)
        return std::nullopt;
    if (!m_input.positives || !m_input.negatives) {
        QList<Measure> others = m_input.scores.keys();
        others.removeOne(measure);
        mend->implied = impliedAtAnyPrevalence(measure, others);
        return mend;
    }
    for (const Digits digits : {Digits::Rounded, Digits::MayBeCut}) {
        const FittingTables tables = findTables(without(rangesOf(m_input, digits), measure), m_input,
                                                {.watch = measure, .effort = effortForAdvice});
        if (tables.count > 0) {
            mend->example = tables.listed.first();
            mend->implied = tables.isComplete ? unlessPrinted(measure, tables.watched) : std::nullopt;
            break;
        }
    }
    return mend;
}

/// With equal classes PPV is LR+ / (1 + LR+) and NPV is 1 / (1 + LR-), so each is tried as that ratio.
std::optional<Mend> Diagnosis::fromBalancedSet(const QList<Measure> &measures) const
{
    ScoreRanges ranges = m_ranges;
    for (ScoreRange &range : ranges) {
        const auto [measure, low, high] = std::tuple(range.measure, range.low, range.high);
        if (!measures.contains(measure))
            continue;
        if (low.over <= 0 || high.over >= high.under)
            return std::nullopt;
        if (measure == Measure::Ppv)
            range = {Measure::LrPositive, {low.over, low.under - low.over}, {high.over, high.under - high.over}};
        else
            range = {Measure::LrNegative, {high.under - high.over, high.over}, {low.under - low.over, low.over}};
    }
    return ifItFits({Mend::BalancedSet, measures}, ranges, m_input);
}

QList<Mend> Diagnosis::mends() const
{
    QList<Mend> found;
    const auto keep = [&found](const std::optional<Mend> &mend) {
        if (mend)
            found << *mend;
        return mend.has_value();
    };
    const auto attempt = [&](const Mend &mend, const FitInput &changed) {
        keep(ifItFits(mend, rangesOf(changed, Digits::MayBeCut), changed));
    };
    const auto &scores = m_input.scores;

    FitInput looser = m_input;
    looser.tolerance = std::max(looser.tolerance, 100);
    attempt({Mend::LastDigit}, looser);
    for (const auto &[a, b] : {std::pair{Measure::Sensitivity, Measure::Specificity},
                               {Measure::Ppv, Measure::Npv},
                               {Measure::Sensitivity, Measure::Ppv}}) {
        // Without counts, an exchange fits by chance too often to be worth naming.
        if (scores.contains(a) && scores.contains(b) && (m_input.total || scores.size() > 4)) {
            FitInput swapped = m_input;
            swapped.scores[a] = scores[b];
            swapped.scores[b] = scores[a];
            attempt({Mend::SwapScores, {a, b}}, swapped);
        }
    }
    if (m_input.positives && m_input.negatives) {
        FitInput swapped = m_input;
        std::swap(swapped.positives, swapped.negatives);
        attempt({Mend::SwapCounts}, swapped);
    }
    if (scores.contains(Measure::Ppv) && scores.contains(Measure::Sensitivity) && scores.contains(Measure::Specificity)
        && !keep(fromBalancedSet({Measure::Ppv})) && scores.contains(Measure::Npv))
        keep(fromBalancedSet({Measure::Ppv, Measure::Npv}));
    for (const Measure measure : fitMeasures) {
        if (scores.contains(measure) && (scores.size() > 1 || (measure == Measure::Prevalence && m_input.positives)))
            keep(leavingOut(measure));
    }
    return found;
}

} // namespace

bool FitResult::wouldFitWith(Mend::Kind kind) const
{
    return std::ranges::find(mends, kind, &Mend::kind) != mends.end();
}

FitResult checkFit(const FitInput &input)
{
    if (input.scores.isEmpty())
        return {};
    if (FitResult rounded = judge(input, Digits::Rounded); rounded.verdict != FitVerdict::Fails)
        return rounded;
    FitResult result = judge(input, Digits::MayBeCut);
    if (result.verdict == FitVerdict::Fits)
        result.verdict = FitVerdict::FitsIfTruncated;
    if (result.verdict == FitVerdict::Fails) {
        const Diagnosis diagnosis(input);
        result.conflict = diagnosis.conflict();
        if (input.averaging == Averaging::None)
            result.mends = diagnosis.mends();
    }
    return result;
}

std::optional<FittingTables> tablesThatFit(const FitInput &input, Digits digits)
{
    return input.scores.isEmpty() ? std::nullopt : judge(input, digits).tables;
}

} // namespace caveat
