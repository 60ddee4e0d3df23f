#include "core/stats/fit/TableSearch.h"

#include "core/stats/MeasureFraction.h"

#include <QVarLengthArray>

#include <boost/multiprecision/cpp_int.hpp>

// With the class sizes fixed, a table is a point (TP, TN), and every score improves as either grows. So each end of
// a score's range cuts each row of equal TP in one place, and the tables that fit are one run of TN in each row.
// We count those runs, never the tables, and pass over strips of rows that the cuts at their two ends settle.

namespace caveat {
namespace {

template <typename Number>
Fraction<Number> comparable(Measure measure, Ratio limit)
{
    const Number over(limit.over);
    const Number under(limit.under);
    return isSquared(measure) ? Fraction<Number>{signedSquare(over), under * under} : Fraction<Number>{over, under};
}

/// One end of a score's range. The tables in range are past its worse end, and not past its better end.
class Cut
{
public:
    Cut(const ScoreRange &range, bool isWorseEnd)
        : m_measure(range.measure),
          m_sign(m_measure == Measure::LrNegative || m_measure == Measure::FalsePositiveRate ? -1 : 1),
          m_isWorseEnd(isWorseEnd)
    {
        const bool isLow = isWorseEnd == (m_sign > 0);
        m_tieIsPast = isWorseEnd != (isLow ? range.excludesLow : range.excludesHigh);
        m_exact = isLow ? range.low : range.high;
        m_limit = comparable<double>(m_measure, m_exact);
    }

    bool isWorseEnd() const { return m_isWorseEnd; }

    /// Changes sign at the cut.
    double gap(const TwoByTwo &table) const
    {
        const auto [over, under] = fractionOf(m_measure, cellsOf<double>(table));
        return over * m_limit.under - m_limit.over * under;
    }

    Q_ALWAYS_INLINE bool isPast(const TwoByTwo &table) const
    {
        const auto [over, under] = fractionOf(m_measure, cellsOf<double>(table));
        const double left = over * m_limit.under;
        const double right = m_limit.over * under;
        // Whole numbers below 2^53 are exact in floating point; larger ones are trusted only when far apart.
        const double size = std::abs(left) + std::abs(right);
        const bool isSure = size < 0x1p53 || std::abs(left - right) > size * 1e-14;
        const double better = m_sign * (isSure ? left - right : exactGap(table));
        return m_tieIsPast ? better >= 0 : better > 0;
    }

private:
    /// Has the sign of `gap`, where that is too near zero for floating point.
    Q_NEVER_INLINE double exactGap(TwoByTwo table) const
    {
        const auto [top, bottom] = fractionOf(m_measure, cellsOf<double>(table));
        if (std::max({std::abs(top), bottom, std::abs(m_limit.over), m_limit.under}) < 0x1p53) {
            // The factors are exact, and the difference is small enough to survive products that wrap around.
            const auto wrapping = [](double whole) { return static_cast<quint64>(static_cast<qint64>(whole)); };
            return static_cast<double>(static_cast<qint64>(wrapping(top) * wrapping(m_limit.under)
                                                           - wrapping(m_limit.over) * wrapping(bottom)));
        }
        using Whole = boost::multiprecision::int512_t;
        const auto [over, under] = fractionOf(m_measure, cellsOf<Whole>(table));
        const Fraction<Whole> limit = comparable<Whole>(m_measure, m_exact);
        return Whole(over * limit.under - limit.over * under).sign();
    }

    Measure m_measure;
    double m_sign;
    bool m_isWorseEnd;
    bool m_tieIsPast;
    Ratio m_exact;
    Fraction<double> m_limit;
};

/// From `begin` up to but not including `end`.
struct Span
{
    qint64 begin;
    qint64 end;

    qint64 size() const { return end - begin; }
    Span within(Span other) const { return {std::max(begin, other.begin), std::min(end, other.end)}; }
};

/// The first value of the span for which a rising condition holds, or its end.
template <typename Condition>
qint64 firstWhere(Span span, Condition holds)
{
    while (span.size() > 0) {
        const qint64 middle = span.begin + span.size() / 2;
        if (holds(middle))
            span.end = middle;
        else
            span.begin = middle + 1;
    }
    return span.begin;
}

/// The counts out of `total` whose share is in range.
Span shareSpan(ScoreRange range, qint64 total)
{
    range.measure = Measure::Sensitivity;
    const auto first = [total](const Cut &cut) {
        return firstWhere({0, total + 1}, [&](qint64 count) { return cut.isPast({count, 0, total - count, 0}); });
    };
    return {first(Cut(range, true)), first(Cut(range, false))};
}

class Search
{
public:
    Search(const ScoreRanges &ranges, const SearchOptions &options) : m_ranges(ranges), m_options(options)
    {
        for (const ScoreRange &range : ranges)
            m_cuts << Cut(range, true) << Cut(range, false);
    }

    void run(qint64 positives, qint64 negatives);
    /// Notes that the search is unfinished if it is over.
    bool mustStop();
    FittingTables found() const { return m_found; }

private:
    /// Where a cut crosses the first and the last row of a strip.
    struct Crossing
    {
        const Cut *cut;
        qint64 inFirstRow;
        qint64 inLastRow;
    };
    using Crossings = QVarLengthArray<Crossing, 24>;
    static constexpr qint64 rowsAtOnce = 256;

    TwoByTwo tableAt(qint64 tp, qint64 tn) const { return {tp, m_negatives - tn, m_positives - tp, tn}; }
    qint64 crossing(const Cut &cut, qint64 tp, Span columns);
    double fineCrossing(const Cut &cut, qint64 tp, qint64 tn) const;
    void tryOne(qint64 tp, qint64 tn);
    void searchBlock(Span rows, Span columns);
    void searchStrip(Span rows, Span columns, const Crossings &crossings);
    void searchRows(Span rows, Span columns, const Crossings &crossings);
    void add(Span rows, Span columns);

    ScoreRanges m_ranges;
    SearchOptions m_options;
    QList<Cut> m_cuts;
    qint64 m_positives = 0;
    qint64 m_negatives = 0;
    qint64 m_work = 0;
    FittingTables m_found;
};

bool Search::mustStop()
{
    if (m_work > m_options.effort || (m_options.stopAtFirst && m_found.count > 0))
        m_found.isComplete = false;
    return !m_found.isComplete;
}

void Search::run(qint64 positives, qint64 negatives)
{
    m_positives = positives;
    m_negatives = negatives;
    const qint64 somePositive = std::min<qint64>(positives, 1);
    const qint64 someNegative = std::min<qint64>(negatives, 1);
    Span rows{0, positives + 1};
    Span columns{0, negatives + 1};
    for (const ScoreRange &range : std::as_const(m_ranges)) {
        m_work += 30;
        if (!valueOf(range.measure, {somePositive, someNegative, somePositive, someNegative}))
            return;
        if (range.measure == Measure::Sensitivity)
            rows = rows.within(shareSpan(range, positives));
        else if (range.measure == Measure::Specificity)
            columns = columns.within(shareSpan(range, negatives));
        if (rows.size() <= 0 || columns.size() <= 0)
            return;
    }
    // Where nobody is called negative or nobody positive, a score can be 0/0: those two tables are tried alone.
    const auto edgeRow = [&](qint64 tp) {
        const bool startsUndefined = tp == positives;
        const bool endsUndefined = tp == 0 && (!startsUndefined || negatives > 0);
        if (tp < rows.begin || tp >= rows.end)
            return;
        if (startsUndefined)
            tryOne(tp, 0);
        searchBlock({tp, tp + 1}, columns.within({startsUndefined ? 1 : 0, negatives + (endsUndefined ? 0 : 1)}));
        if (endsUndefined)
            tryOne(tp, negatives);
    };
    edgeRow(0);
    searchBlock(rows.within({1, positives}), columns);
    if (positives > 0)
        edgeRow(positives);
}

void Search::tryOne(qint64 tp, qint64 tn)
{
    const TwoByTwo table = tableAt(tp, tn);
    if (std::ranges::all_of(m_cuts, [&](const Cut &cut) { return cut.isPast(table) == cut.isWorseEnd(); })
        && std::ranges::all_of(m_ranges, [&](const auto &range) { return valueOf(range.measure, table).has_value(); }))
        add({tp, tp + 1}, {tn, tn + 1});
}

qint64 Search::crossing(const Cut &cut, qint64 tp, Span columns)
{
    const auto isPast = [&](qint64 tn) {
        ++m_work;
        return cut.isPast(tableAt(tp, tn));
    };
    if (columns.size() <= 0 || isPast(columns.begin))
        return columns.begin;
    return isPast(columns.end - 1) ? firstWhere(columns, isPast) : columns.end;
}

/// The place between `tn - 1` and `tn` where the cut lies. It serves only to guess.
double Search::fineCrossing(const Cut &cut, qint64 tp, qint64 tn) const
{
    const double before = cut.gap(tableAt(tp, tn - 1));
    const double after = cut.gap(tableAt(tp, tn));
    const double place = static_cast<double>(tn) - (before == after ? 0.5 : after / (after - before));
    return std::clamp(place, -1e12, 1e12);
}

void Search::searchBlock(Span rows, Span columns)
{
    if (rows.size() <= 0 || columns.size() <= 0)
        return;
    Crossings crossings;
    for (const Cut &cut : std::as_const(m_cuts)) {
        const qint64 inLastRow = crossing(cut, rows.end - 1, columns);
        crossings.append({&cut, crossing(cut, rows.begin, {inLastRow, columns.end}), inLastRow});
        if (cut.isWorseEnd() ? inLastRow == columns.end : crossings.last().inFirstRow == columns.begin)
            return;
    }
    searchStrip(rows, columns, crossings);
}

void Search::searchStrip(Span rows, Span columns, const Crossings &crossings)
{
    for (const Crossing &c : crossings)
        columns = columns.within(c.cut->isWorseEnd() ? Span{c.inLastRow, columns.end} : Span{0, c.inFirstRow});
    if (columns.size() <= 0 || mustStop())
        return;
    Crossings inside;
    for (const Crossing &c : crossings) {
        if (c.cut->isWorseEnd() ? c.inFirstRow > columns.begin : c.inLastRow < columns.end)
            inside.append({c.cut, std::min(c.inFirstRow, columns.end), std::max(c.inLastRow, columns.begin)});
    }
    m_work += 4 * crossings.size();
    if (inside.isEmpty())
        return add(rows, columns);
    if (rows.size() <= rowsAtOnce)
        return searchRows(rows, columns, inside);

    const qint64 middle = rows.begin + rows.size() / 2;
    Crossings later = inside;
    for (qsizetype i = 0; i < inside.size(); ++i) {
        const Span between{inside[i].inLastRow, inside[i].inFirstRow};
        inside[i].inLastRow = crossing(*inside[i].cut, middle - 1, between);
        later[i].inFirstRow = crossing(*inside[i].cut, middle, {between.begin, inside[i].inLastRow});
    }
    searchStrip({rows.begin, middle}, columns, inside);
    searchStrip({middle, rows.end}, columns, later);
}

/// Over a few rows a cut is nearly straight, so each crossing is guessed, and then checked exactly.
void Search::searchRows(Span rows, Span columns, const Crossings &crossings)
{
    QVarLengthArray<Span, rowsAtOnce> runs(rows.size());
    std::fill(runs.begin(), runs.end(), columns);
    for (const Crossing &c : crossings) {
        const Cut cut = *c.cut;
        const double first = fineCrossing(cut, rows.begin, c.inFirstRow);
        const double last = fineCrossing(cut, rows.end - 1, c.inLastRow);
        const double slope = (last - first) / static_cast<double>(std::max<qint64>(rows.size() - 1, 1));
        const double start = first + (cut.isWorseEnd() ? 1 - 1e-7 : 1 + 1e-7);
        for (qint64 row = 0; row < rows.size(); ++row) {
            const qint64 tp = rows.begin + row;
            const auto guess = static_cast<qint64>(start + slope * static_cast<double>(row));
            qint64 tn = std::clamp(guess, c.inLastRow, c.inFirstRow);
            if (tn < c.inFirstRow && !cut.isPast(tableAt(tp, tn)))
                tn = crossing(cut, tp, {tn + 1, c.inFirstRow});
            else if (tn > c.inLastRow && cut.isPast(tableAt(tp, tn - 1)))
                tn = crossing(cut, tp, {c.inLastRow, tn - 1});
            runs[row] = runs[row].within(cut.isWorseEnd() ? Span{tn, columns.end} : Span{0, tn});
        }
        m_work += 2 * rows.size();
    }
    for (qint64 row = 0; row < rows.size(); ++row) {
        if (runs[row].size() > 0)
            add({rows.begin + row, rows.begin + row + 1}, runs[row]);
    }
}

inline void Search::add(Span rows, Span columns)
{
    const qint64 count = rows.size() * columns.size();
    m_found.count += count;
    for (qint64 i = 0; m_found.listed.size() < FittingTables::mostListed && i < count; ++i)
        m_found.listed << tableAt(rows.begin + i / columns.size(), columns.begin + i % columns.size());
    if (!m_options.watch)
        return;
    for (const TwoByTwo &corner : {tableAt(rows.begin, columns.begin), tableAt(rows.end - 1, columns.end - 1)}) {
        ++m_work;
        if (const std::optional<double> value = valueOf(*m_options.watch, corner)) {
            const Interval before = m_found.watched.value_or(Interval{*value, *value});
            m_found.watched = {std::min(before.lower, *value), std::max(before.upper, *value)};
        }
    }
}

} // namespace

FittingTables searchTables(const ScoreRanges &ranges, qint64 positives, qint64 negatives, const SearchOptions &options)
{
    Search search(ranges, options);
    search.run(positives, negatives);
    return search.found();
}

FittingTables searchTablesOfTotal(const ScoreRanges &ranges, qint64 total, Interval prevalence,
                                  const SearchOptions &options)
{
    const auto size = static_cast<double>(total);
    const Span sizes =
        Span{qRound64(prevalence.lower * size) - 1, qRound64(prevalence.upper * size) + 2}.within({0, total + 1});
    Search search(ranges, options);
    // From the middle outwards, since that is where a table is likeliest to be found before the effort is spent.
    const qint64 middle = sizes.begin + sizes.size() / 2;
    for (qint64 step = 0; step < sizes.size() && !search.mustStop(); ++step) {
        const qint64 positives = middle + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
        search.run(positives, total - positives);
    }
    FittingTables found = search.found();
    std::ranges::sort(found.listed, {}, [](const TwoByTwo &table) { return std::tuple(table.tp, table.tn, table.fp); });
    return found;
}

std::pair<qint64, qint64> countsInRange(const ScoreRange &range, qint64 total)
{
    const Span span = shareSpan(range, total);
    return {span.begin, span.end - 1};
}

} // namespace caveat
