#include "core/document/revision/Tracing.h"

#include "core/document/revision/Version.h"

#include <numeric>

namespace caveat {
namespace revision {
namespace {

constexpr double leastLikeness = 0.35;
/// A sentence that has grown much longer is still the same one if it keeps this share of its words.
constexpr double leastKept = 0.6;
constexpr double clearMargin = 0.05;
constexpr qsizetype seedCount = 6;

double totalOf(const Bag &bag)
{
    return std::accumulate(bag.begin(), bag.end(), 0.0);
}

double sharedBy(const Bag &a, const Bag &b)
{
    double shared = 0;
    for (const auto [stem, weight] : a.asKeyValueRange())
        shared += std::min(weight, b.value(stem));
    return shared;
}

/// Dice's coefficient.
double likeness(const Bag &a, const Bag &b)
{
    return a.isEmpty() ? 0 : 2 * sharedBy(a, b) / (totalOf(a) + totalOf(b));
}

class Tracer
{
public:
    Tracer(const QList<Document> &earlier, const QList<Document> &revised)
        : m_earlier(earlier),
          m_revised(revised),
          m_isSearchable(!revised.isEmpty() && std::ranges::all_of(revised, &Document::hasText))
    {
        for (qsizetype i = 0; i < m_revised.size(); ++i) {
            m_bags << m_revised.bagOf(m_revised.terms(i));
            m_origins << m_earlier.copiesOf(m_revised.terms(i));
        }
    }

    TracedQuote trace(const Quote &quote) const
    {
        const std::optional<Stretch> origin = quote.text.isEmpty() ? std::nullopt : m_earlier.sentencesOf(quote);
        TracedQuote traced{.quote = quote, .was = origin ? m_earlier.quote(*origin).text : quote.text};
        const Terms was = termsOf(traced.was);
        if (was.isEmpty())
            return traced;
        const std::optional<Stretch> found = successorOf(was, origin);
        if (!found) {
            traced.fate = m_isSearchable ? QuoteFate::Gone : QuoteFate::CannotTell;
            return traced;
        }
        traced.now = m_revised.quote(*found);
        const Terms now = termsOf(traced.now->text);
        traced.fate = now == was ? QuoteFate::Unchanged : QuoteFate::Changed;
        if (traced.fate == QuoteFate::Changed)
            traced.difference = differenceOf(was, now);
        return traced;
    }

private:
    std::optional<Stretch> successorOf(const Terms &was, const std::optional<Stretch> &origin) const
    {
        const auto place = [&](const Stretch &stretch) { return fitOfPlace(stretch, origin); };
        const QList<Stretch> copies = m_revised.copiesOf(was);
        const std::optional<Stretch> copy =
            copies.isEmpty() ? std::nullopt : std::optional(std::ranges::max(copies, {}, place));
        if (copy && copies.size() >= m_earlier.copiesOf(was).size())
            return copy;

        const Bag wanted = m_revised.bagOf(was);
        QList<Stretch> altered = rewordings(wanted, origin);
        altered.removeIf([&](const Stretch &stretch) { return m_revised.termsIn(stretch) == was; });
        if (altered.isEmpty())
            return copy;
        const Stretch best = std::ranges::max(
            altered, {}, [&](const Stretch &stretch) { return likenessOf(wanted, stretch) + place(stretch); });
        // It stood twice, as in the abstract and the results. The copy that is left must plainly be this one.
        return copy && place(*copy) > place(best) + clearMargin ? *copy : best;
    }

    double likenessOf(const Bag &wanted, const Stretch &stretch) const
    {
        return likeness(wanted, m_revised.bagOf(m_revised.termsIn(stretch)));
    }

    double fitOfPlace(const Stretch &stretch, const std::optional<Stretch> &origin) const
    {
        if (!origin)
            return 0;
        const double neighbours =
            likeness(m_revised.bagOf(m_earlier.termsAround(*origin)), m_revised.bagOf(m_revised.termsAround(stretch)));
        return 0.3 * neighbours + (m_earlier.section(origin->first) == m_revised.section(stretch.first) ? 0.2 : 0);
    }

    /// A sentence that already stood elsewhere in the earlier version is no rewording of this passage.
    bool couldComeFrom(qsizetype sentence, const std::optional<Stretch> &origin) const
    {
        const auto overlaps = [&](const Stretch &copy) {
            return copy.first <= origin->last && origin->first <= copy.last;
        };
        return !origin || m_origins[sentence].isEmpty() || std::ranges::any_of(m_origins[sentence], overlaps);
    }

    /// Takes in neighbours while they make it more alike, since a sentence may have been split.
    Stretch grown(Stretch stretch, const Bag &wanted) const
    {
        for (double best = likenessOf(wanted, stretch), before = 0; best > before;) {
            before = best;
            const Stretch from = stretch;
            for (const Stretch &wider : {Stretch{from.first - 1, from.last}, Stretch{from.first, from.last + 1}}) {
                const double alike = m_revised.isWithinOneDocument(wider) ? likenessOf(wanted, wider) : 0;
                if (alike > best) {
                    best = alike;
                    stretch = wider;
                }
            }
        }
        return stretch;
    }

    QList<Stretch> rewordings(const Bag &wanted, const std::optional<Stretch> &origin) const
    {
        QList<std::pair<double, qsizetype>> seeds;
        for (qsizetype i = 0; i < m_revised.size(); ++i) {
            if (couldComeFrom(i, origin))
                seeds.append({likeness(m_bags[i], wanted), i});
        }
        std::ranges::sort(seeds, std::greater());
        QList<Stretch> found;
        for (const auto &seed : seeds.mid(0, seedCount)) {
            const Stretch stretch =
                seed.first > 0 ? grown({seed.second, seed.second}, wanted) : Stretch{seed.second, seed.second};
            const Bag bag = m_revised.bagOf(m_revised.termsIn(stretch));
            if (likeness(wanted, bag) >= leastLikeness || sharedBy(wanted, bag) >= leastKept * totalOf(wanted))
                found << stretch;
        }
        return found;
    }

    Version m_earlier;
    Version m_revised;
    bool m_isSearchable;
    QList<Bag> m_bags;               ///< of each revised sentence
    QList<QList<Stretch>> m_origins; ///< where each revised sentence stood, word for word
};

} // namespace
} // namespace revision

QList<TracedQuote> traceQuotes(const QList<Quote> &quotes, const QList<Document> &earlier,
                               const QList<Document> &revised)
{
    if (quotes.isEmpty())
        return {};
    const revision::Tracer tracer(earlier, revised);
    QList<TracedQuote> traced;
    for (const Quote &quote : quotes)
        traced << tracer.trace(quote);
    return traced;
}

} // namespace caveat
