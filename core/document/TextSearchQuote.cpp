#include "core/document/TextSearch.h"

#include <algorithm>

namespace caveat {

namespace {

/// Indexes into the keys of a FoldedText.
struct KeySpan
{
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct QuoteMatch
{
    QList<KeySpan> spans;
    int flaws = 0; ///< how much had to be passed over
};

bool startsWordIn(const FoldedText &text, qsizetype index)
{
    if (index == 0 || index == text.keys.size())
        return true;
    const QChar key = text.keys[index];
    const QChar before = text.keys[index - 1];
    return text.origins[index].gap != FoldedText::Gap::None
           || text.origins[index].raised != text.origins[index - 1].raised || !key.isLetterOrNumber()
           || !before.isLetterOrNumber() || key.isDigit() != before.isDigit();
}

/// Reads a quote's letters and digits against a document's, passing over what a quote may lack.
class QuoteMatcher
{
public:
    QuoteMatcher(const FoldedText &text, const FoldedText &quote) : m_text(text)
    {
        for (qsizetype index = 0; index < quote.keys.size(); ++index) {
            if (const QChar key = quote.keys[index]; key.isLetterOrNumber()) {
                m_wanted += key;
                m_mayBeMark << (key.isLetter() && startsWordIn(quote, index) && startsWordIn(quote, index + 1));
            }
        }
    }

    /// The keys that a match can start with.
    QStringView openings() const { return QStringView(m_wanted).left(m_mayBeMark.value(0) ? 2 : 1); }

    std::optional<QuoteMatch> matchAt(qsizetype start) const
    {
        QuoteMatch match{.flaws = startsWord(start) ? 0 : 1};
        for (Cursor from{start, 0};;) {
            const Run run = follow(from);
            match.flaws += run.skipped;
            if (run.end.wanted == m_wanted.size()) {
                match.spans << KeySpan{from.text, run.end.text};
                match.flaws += startsWord(run.end.text) ? 0 : 1;
                return match;
            }
            const bool mayBeInterrupted = run.lastWord.wanted - from.wanted >= leastEvidence;
            const std::optional<qsizetype> resumed = mayBeInterrupted ? resumption(run.lastWord) : std::nullopt;
            if (!resumed || match.spans.size() == mostInterruptions)
                return std::nullopt;
            match.spans << KeySpan{from.text, run.lastWord.text};
            match.flaws += 100;
            from = {*resumed, run.lastWord.wanted};
        }
    }

private:
    static constexpr int leastEvidence = 6;
    static constexpr int enoughEvidence = 24;
    static constexpr int mostInterruptions = 3;
    static constexpr int longestInterruption = 12'000; ///< two pages of figures and tables

    struct Cursor
    {
        qsizetype text = 0;
        qsizetype wanted = 0;
    };

    struct Run
    {
        Cursor end;
        Cursor lastWord; ///< after the last whole word that matched
        int skipped = 0;
    };

    bool startsWord(qsizetype index) const { return startsWordIn(m_text, index); }

    /// A number is taken or passed over whole, so that 12 is never found in 132.
    QStringView tokenAt(qsizetype index) const
    {
        qsizetype end = index + 1;
        while (m_text.keys[index].isDigit() && !startsWord(end))
            ++end;
        return QStringView(m_text.keys).sliced(index, end - index);
    }

    /// How many keys of the quote the token stands for; 0 if it is not the one wanted.
    qsizetype taken(Cursor at, QStringView token) const
    {
        const QStringView rest = QStringView(m_wanted).sliced(at.wanted);
        if (token.startsWith(rest))
            return rest.size();
        if (!rest.startsWith(token))
            return 0;
        if (!token.front().isDigit() || !rest[token.size()].isDigit())
            return token.size();
        // Line number 1 before "15" is not the start of the quote's 15.
        const auto next = std::find_if(m_text.keys.begin() + at.text + token.size(), m_text.keys.end(),
                                       [](QChar key) { return key.isLetterOrNumber(); });
        const bool goesOn = next != m_text.keys.end() && *next == rest[token.size()];
        return goesOn ? token.size() : 0;
    }

    Run follow(Cursor at) const
    {
        constexpr int mostSkippedInARow = 12;
        Run run{.end = at, .lastWord = at};
        for (int skipped = 0; at.wanted < m_wanted.size() && at.text < m_text.keys.size();) {
            const QStringView token = tokenAt(at.text);
            if (!token.front().isLetterOrNumber()) {
                ++at.text;
            } else if (const qsizetype length = taken(at, token); length > 0) {
                at = {at.text + length, at.wanted + length};
                run.end = at;
                run.lastWord = startsWord(at.text) ? at : run.lastWord;
                run.skipped += std::exchange(skipped, 0);
            } else if (m_mayBeMark[at.wanted] && at.wanted + 1 < m_wanted.size()
                       && m_wanted[at.wanted + 1] == token.front()) {
                ++at.wanted;
                ++skipped;
            } else if ((token.front().isDigit() || m_text.origins[at.text].raised) && at.wanted > 0
                       && ++skipped <= mostSkippedInARow) {
                at.text += token.size();
            } else {
                break;
            }
        }
        return run;
    }

    /// Where the rest of the quote goes on.
    std::optional<qsizetype> resumption(Cursor stopped) const
    {
        const qsizetype needed = std::min<qsizetype>(stopped.wanted + enoughEvidence, m_wanted.size());
        if (needed - stopped.wanted < enoughEvidence && stopped.wanted < enoughEvidence)
            return std::nullopt;
        const qsizetype limit = std::min(stopped.text + longestInterruption, m_text.keys.size());
        for (qsizetype index = stopped.text + 1; index < limit; ++index) {
            if (m_text.keys[index] == m_wanted[stopped.wanted] && startsWord(index)
                && follow({index, stopped.wanted}).end.wanted >= needed)
                return index;
        }
        return std::nullopt;
    }

    const FoldedText &m_text;
    QString m_wanted;
    QList<bool> m_mayBeMark; ///< a letter on its own may point to a note, and a page leaves such marks out
};

/// How many letters agree, reading outwards from a match. Digits are left out, as they may be citation marks.
template <typename Iterator>
int lettersInCommon(Iterator a, const Iterator &aEnd, Iterator b, const Iterator &bEnd)
{
    const auto isLetter = [](QChar key) { return key.isLetter(); };
    for (int count = 0;; ++count, ++a, ++b) {
        a = std::find_if(a, aEnd, isLetter);
        b = std::find_if(b, bEnd, isLetter);
        if (a == aEnd || b == bEnd || *a != *b)
            return count;
    }
}

/// Takes in the brackets and the full stop that the quote has at its ends.
void widenOverPunctuation(QList<KeySpan> &spans, QStringView text, QStringView quote)
{
    const auto isWordKey = [](QChar key) { return key.isLetterOrNumber(); };
    qsizetype &begin = spans.first().begin;
    for (auto key = std::ranges::find_if(quote, isWordKey);
         key != quote.begin() && begin > 0 && text[begin - 1] == *std::prev(key); --key)
        --begin;
    qsizetype &end = spans.last().end;
    for (auto key = std::find_if(quote.rbegin(), quote.rend(), isWordKey).base();
         key != quote.end() && end < text.size() && text[end] == *key; ++key)
        ++end;
}

} // namespace

QList<TextRange> TextSearch::locate(const Quote &quote) const
{
    const FoldedText words(quote.text);
    const QString before = FoldedText(quote.before).keys;
    const QString after = FoldedText(quote.after).keys;
    const QString &keys = m_body.text.keys;
    const QuoteMatcher matcher(m_body.text, words);
    const QStringView openings = matcher.openings();

    QList<KeySpan> best;
    std::tuple<int, int, int> leastDoubt;
    for (qsizetype start = 0; start < keys.size() && !openings.isEmpty(); ++start) {
        if (keys[start] != openings.front() && keys[start] != openings.back())
            continue;
        const std::optional<QuoteMatch> match = matcher.matchAt(start);
        if (!match)
            continue;
        const int pagesAway =
            quote.page ? std::abs(m_body.rangeOf(start, start + 1).begin.pageIndex + 1 - *quote.page) : 0;
        const int context =
            lettersInCommon(before.rbegin(), before.rend(), keys.rend() - start, keys.rend())
            + lettersInCommon(after.begin(), after.end(), keys.begin() + match->spans.last().end, keys.end());
        // A letter or two of context agree by chance.
        const std::tuple doubt{pagesAway, context < 4 ? 0 : -context, match->flaws};
        if (best.isEmpty() || doubt < leastDoubt) {
            best = match->spans;
            leastDoubt = doubt;
        }
    }
    if (!best.isEmpty())
        widenOverPunctuation(best, keys, words.keys);
    QList<TextRange> ranges;
    for (const KeySpan &span : std::as_const(best))
        ranges << m_body.rangeOf(span.begin, span.end);
    return ranges;
}

} // namespace caveat
