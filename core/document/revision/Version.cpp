#include "core/document/revision/Version.h"

#include "core/document/TextSearch.h"

#include <cmath>

namespace caveat::revision {
namespace {

QString stemOf(const Term &term)
{
    return term.numeric ? term.key : term.key.left(5);
}

QString lettersAndDigits(const QString &text)
{
    QString keys = FoldedText(text).keys;
    keys.removeIf([](QChar key) { return !key.isLetterOrNumber(); });
    return keys;
}

bool liesUnder(const Sentence &sentence, const PageBox &box)
{
    return std::ranges::any_of(sentence.boxes, [&](const PageBox &line) {
        return line.pageIndex == box.pageIndex && (line.rect & box.rect).height() > line.rect.height() / 2;
    });
}

} // namespace

Version::Version(const QList<Document> &documents)
{
    for (const Document &document : documents) {
        for (qsizetype index = 0; index < document.sentences.size(); ++index) {
            const QString &text = document.sentences.at(index).text;
            const Terms found = termsOf(text);
            if (found.isEmpty())
                continue;
            m_entries << Entry{&document, index, found, m_folded.size()};
            m_folded += lettersAndDigits(text);
            for (const Term &term : found)
                ++m_stemCounts[stemOf(term)];
        }
    }
}

bool Version::isWithinOneDocument(const Stretch &stretch) const
{
    return stretch.first >= 0 && stretch.last < size()
           && m_entries[stretch.first].document == m_entries[stretch.last].document;
}

Quote Version::quote(const Stretch &stretch) const
{
    const auto quoteAt = [this](qsizetype i) { return m_entries[i].document->quote(m_entries[i].index); };
    Quote whole = quoteAt(stretch.first);
    for (qsizetype i = stretch.first + 1; i <= stretch.last; ++i) {
        const Quote next = quoteAt(i);
        whole.text += u' ' + next.text;
        whole.boxes << next.boxes;
        whole.after = next.after;
    }
    return whole;
}

qsizetype Version::sentenceAt(qsizetype foldedOffset) const
{
    return std::ranges::upper_bound(m_entries, foldedOffset, {}, &Entry::foldedStart) - m_entries.begin() - 1;
}

std::optional<Stretch> Version::sentencesOf(const Quote &quote) const
{
    const QString wanted = lettersAndDigits(quote.text);
    const QString before = lettersAndDigits(quote.before).right(12);
    const QString after = lettersAndDigits(quote.after).left(12);
    std::optional<Stretch> best;
    int bestFit = -1;
    for (qsizetype at = wanted.isEmpty() ? -1 : m_folded.indexOf(wanted); at >= 0;
         at = m_folded.indexOf(wanted, at + 1)) {
        const Stretch stretch{sentenceAt(at), sentenceAt(at + wanted.size() - 1)};
        const Entry &entry = m_entries[stretch.first];
        if (entry.document->hash != quote.document || !isWithinOneDocument(stretch))
            continue;
        const int fit = (!quote.boxes.isEmpty() && liesUnder(entry.sentence(), quote.boxes.first()) ? 4 : 0)
                        + int(entry.sentence().page == quote.page)
                        + int(QStringView(m_folded).first(at).endsWith(before))
                        + int(QStringView(m_folded).sliced(at + wanted.size()).startsWith(after));
        if (fit > bestFit) {
            best = stretch;
            bestFit = fit;
        }
    }
    return best ? best : sentencesUnder(quote);
}

/// For a selection that runs through the page in another order than the sentences do.
std::optional<Stretch> Version::sentencesUnder(const Quote &quote) const
{
    std::optional<Stretch> found;
    for (qsizetype i = 0; i < size(); ++i) {
        const auto covers = [&](const PageBox &box) { return liesUnder(m_entries[i].sentence(), box); };
        if (m_entries[i].document->hash == quote.document && std::ranges::any_of(quote.boxes, covers))
            found = Stretch{found ? found->first : i, i};
    }
    return found;
}

QList<Stretch> Version::copiesOf(const Terms &wanted) const
{
    QList<Stretch> copies;
    for (qsizetype first = 0; first < size(); ++first) {
        auto next = wanted.begin();
        for (qsizetype last = first; isWithinOneDocument({first, last}); ++last) {
            const auto [own, rest] = std::mismatch(terms(last).begin(), terms(last).end(), next, wanted.end());
            if (own != terms(last).end())
                break;
            next = rest;
            if (next == wanted.end())
                copies << Stretch{first, last};
        }
    }
    return copies;
}

Bag Version::bagOf(const Terms &terms) const
{
    // A number weighs little, and partly matches any other: a passage whose numbers have changed most needs finding.
    constexpr double numberWeight = 0.35;
    Bag bag;
    for (const Term &term : terms) {
        const QString stem = stemOf(term);
        bag[stem] += term.numeric ? numberWeight : std::log(2 + double(size()) / (m_stemCounts.value(stem) + 2));
        if (term.numeric)
            bag[QString()] += numberWeight;
    }
    return bag;
}

Terms Version::termsIn(const Stretch &stretch) const
{
    Terms all;
    for (qsizetype i = stretch.first; i <= stretch.last; ++i)
        all << terms(i);
    return all;
}

Terms Version::termsAround(const Stretch &stretch) const
{
    return m_entries.value(stretch.first - 1).terms + m_entries.value(stretch.last + 1).terms;
}

} // namespace caveat::revision
