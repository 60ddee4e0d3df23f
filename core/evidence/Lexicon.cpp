#include "core/evidence/Lexicon.h"

#include <algorithm>

namespace caveat::cues {
namespace {

char16_t folded(QStringView word, qsizetype i)
{
    QChar letter = word[i];
    if (letter.unicode() > 0x7f && letter.decompositionTag() == QChar::Canonical)
        letter = letter.decomposition().front();
    const bool isPlainLower = letter >= u'a' && letter <= u'z';
    const char16_t lower = (isPlainLower ? letter : letter.toLower()).unicode();
    return lower == u'z' && i > 0 ? u's' : lower;
}

quint64 edge(int prefix, char16_t letter)
{
    return static_cast<quint64>(prefix) << 16U | letter;
}

/// The length of the word at the start of `text`, or 0.
qsizetype wordLength(QStringView text)
{
    const auto digitAt = [&](qsizetype i) { return i < text.size() && text[i].isDigit(); };
    qsizetype length = 0;
    if (text[0].isLetter()) {
        while (length < text.size() && text[length].isLetter())
            ++length;
    } else if (digitAt(0)) {
        // Lancet journals print a raised decimal point.
        while (digitAt(length) || (digitAt(length + 1) && QStringView(u".,·").contains(text[length])))
            ++length;
    } else if (text[0] == u'%' || text[0] == u'±') {
        length = 1;
    }
    return length;
}

/// The length of a numbered citation, such as "[3, 7–9]", at the start of `text`, or 0.
qsizetype citationLength(QStringView text)
{
    if (text[0] != u'[')
        return 0;
    qsizetype length = 1;
    while (length < text.size() && (text[length].isDigit() || QStringView(u", -–").contains(text[length])))
        ++length;
    return length > 1 && length < text.size() && text[length] == u']' ? length + 1 : 0;
}

void markNumber(QStringView number, QChar before, int place, std::vector<Occurrence> &found)
{
    found.push_back({Number, place});
    if (number.size() == 4 && number.toInt() >= 1940 && number.toInt() < 2060)
        found.push_back({Year, place});
    if (before == u'.' || number.contains(u'.') || number.contains(u'·'))
        found.push_back({Decimal, place});
}

QString pluralOf(QStringView word)
{
    const QStringView allButLast = word.chopped(1);
    if (word.endsWith(u'y') && !QStringView(u"aeou").contains(allButLast.back()))
        return allButLast.toString().append(u"ies");
    if (word.endsWith(u"sis"))
        return word.chopped(2).toString().append(u"es");
    const bool hisses = word.endsWith(u's') || word.endsWith(u'x') || word.endsWith(u"ch") || word.endsWith(u"sh");
    return word.toString().append(hisses ? QStringView(u"es") : QStringView(u"s"));
}

} // namespace

QList<QStringView> wordsOf(QStringView text)
{
    QList<QStringView> words;
    while (!text.isEmpty()) {
        const qsizetype length = wordLength(text);
        if (length > 0)
            words << text.first(length);
        text = text.sliced(std::max<qsizetype>(length, 1));
    }
    return words;
}

void TitleWords::add(QStringView word, bool isTelling)
{
    constexpr qsizetype beginningLength = 6;
    m_initials += isTelling ? word[0].toUpper() : QChar(u' ');
    if (isTelling && word.size() > 2 && word[0].isLetter())
        m_beginnings << word.left(beginningLength);
}

bool TitleWords::contains(QStringView word) const
{
    if (word.size() > 1 && word[1].isUpper() && m_initials.contains(word))
        return true;
    const char16_t initial = folded(word, 0);
    return std::ranges::any_of(m_beginnings, [&](QStringView beginning) {
        return folded(beginning, 0) == initial && word.startsWith(beginning, Qt::CaseInsensitive);
    });
}

Lexicon::Prefix &Lexicon::insert(QStringView word)
{
    int prefix = 0;
    for (qsizetype i = 0; i < word.size(); ++i) {
        int &next = m_next[edge(prefix, folded(word, i))];
        if (next == 0) {
            next = static_cast<int>(m_prefixes.size());
            m_prefixes.emplace_back();
        }
        prefix = next;
    }
    return m_prefixes[prefix];
}

Term Lexicon::addWord(QStringView word)
{
    Prefix &prefix = insert(word);
    if (prefix.word != none)
        return prefix.word;
    const Term term = prefix.word = m_termCount++;
    if (word.size() > 2 && word[0].isLetter())
        insert(pluralOf(word)).singulars.push_back(term);
    return term;
}

Term Lexicon::addStem(QStringView stem)
{
    Prefix &prefix = insert(stem);
    if (prefix.stem == none)
        prefix.stem = m_termCount++;
    return prefix.stem;
}

void Lexicon::lookUp(QStringView word, int place, std::vector<Occurrence> &found) const
{
    const auto add = [&](Term term) {
        if (term != none)
            found.push_back({term, place});
    };
    int prefix = 0;
    for (qsizetype i = 0; i < word.size(); ++i) {
        prefix = m_next.value(edge(prefix, folded(word, i)));
        if (prefix == 0)
            return;
        add(m_prefixes[prefix].stem);
    }
    add(m_prefixes[prefix].word);
    for (const Term singular : m_prefixes[prefix].singulars)
        add(singular);
}

int Lexicon::scan(QStringView text, const TitleWords &title, std::vector<Occurrence> &found) const
{
    int place = 0;
    found.push_back({Start, place});
    for (qsizetype i = 0; i < text.size() && place < maxPlaces - 3;) {
        const QStringView rest = text.sliced(i);
        qsizetype length = rest[0] == u' ' ? 0 : wordLength(rest);
        if (length > 0) {
            const QStringView word = rest.first(length);
            lookUp(word, ++place, found);
            if (word[0].isDigit())
                markNumber(word, i > 0 ? text[i - 1] : QChar(), place, found);
            else if (word[0].isUpper() && place > 1)
                found.push_back({Capitalised, place});
            if (title.contains(word))
                found.push_back({InTitle, place});
        } else if (length = citationLength(rest); length > 0) {
            found.push_back({Cited, place});
        } else if (rest[0] == u',') {
            found.push_back({Comma, place});
        } else if (rest[0] == u';') {
            found.push_back({Pause, place});
        }
        i += std::max<qsizetype>(length, 1);
    }
    found.push_back({End, ++place});
    return place + 1;
}

} // namespace caveat::cues
