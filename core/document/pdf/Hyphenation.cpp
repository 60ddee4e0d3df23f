#include "core/document/pdf/Hyphenation.h"

#include "core/document/text/Wording.h"

#include <bit>

namespace caveat::pdf {

namespace {

constexpr quint64 emptyHash = 0xCBF29CE484222325;

/// FNV-1a without regard to case, so that a word can be hashed in parts.
quint64 hashOn(quint64 hash, QChar letter)
{
    return (hash ^ (letter.unicode() | 0x20U)) * 0x100000001B3;
}

quint64 hashOf(std::initializer_list<QStringView> parts)
{
    quint64 hash = emptyHash;
    for (const QStringView part : parts) {
        for (const QChar letter : part)
            hash = hashOn(hash, letter);
    }
    return hash;
}

QStringView lettersAtEnd(QStringView text)
{
    return wording::trailing(text, [](QChar c) { return c.isLetter(); });
}

QStringView lettersAtStart(QStringView text)
{
    return wording::leading(text, [](QChar c) { return c.isLetter(); });
}

bool continuesAddress(QStringView line, QStringView next)
{
    const QStringView word = line.sliced(line.lastIndexOf(u' ') + 1);
    const bool isAddress =
        word.contains(u"http") || word.contains(u"www.") || word.contains(u"doi.")
        || (word.contains(u"10.") && (word.contains(u'/') || line.endsWith(u": 10.") || word.contains(u":10.")));
    if (!isAddress)
        return false;
    const QStringView nextWord = next.left(next.indexOf(u' '));
    if (nextWord.startsWith(u"http") || nextWord.startsWith(u"doi:"))
        return false;
    if (word.back() == u'.')
        return next.front().isLower() || (next.front().isDigit() && !wording::startsListItem(next));
    return QStringView(u"/-_=:").contains(word.back()) || (nextWord.contains(u'/') && word.back().isLetterOrNumber());
}

/// The slot that holds `word`, or the empty one where it belongs.
size_t slotOf(const std::vector<quint64> &table, quint64 word)
{
    const size_t mask = table.size() - 1;
    size_t slot = (word >> 20U) & mask;
    while (table[slot] != 0 && table[slot] != word)
        slot = (slot + 1) & mask;
    return slot;
}

} // namespace

Hyphenation::Hyphenation(const Sheets &sheets)
{
    size_t length = 0;
    for (const Sheet &sheet : sheets) {
        for (const Line &line : sheet.lines)
            length += size_t(line.text.size()) + 1;
    }
    // A word of three letters or more, with what ends it, takes four characters and adds two hashes at most.
    m_words.resize(std::bit_ceil(length / 2 + 2));

    std::vector<quint64> split;
    for (const Sheet &sheet : sheets) {
        QStringView head;
        for (const Line &line : sheet.lines) {
            const QStringView text = line.text;
            const QStringView tail = head.isEmpty() ? QStringView() : lettersAtStart(text);
            if (!tail.isEmpty())
                split.push_back(hashOf({head, tail}));
            head = text.endsWith(u'-') || text.endsWith(u'\u00AD') ? lettersAtEnd(text.chopped(1)) : QStringView();
            addWords(text.sliced(tail.size(), std::max<qsizetype>(0, text.size() - tail.size()
                                                                         - (head.isEmpty() ? 0 : head.size() + 1))));
        }
    }
    const auto wholeElsewhere = size_t(std::ranges::count_if(split, [this](quint64 word) { return has(word); }));
    m_splitsWords = split.size() < 10 || wholeElsewhere * 5 >= split.size();
}

void Hyphenation::addWords(QStringView line)
{
    quint64 word = emptyHash;
    quint64 pair = 0; ///< with the word and hyphen before it
    int length = 0;
    for (qsizetype i = 0; i <= line.size(); ++i) {
        const QChar character = i < line.size() ? line[i] : u' ';
        if (character.isLetter()) {
            word = hashOn(word, character);
            pair = pair == 0 ? 0 : hashOn(pair, character);
            ++length;
            continue;
        }
        if (length >= 3) {
            m_words[slotOf(m_words, word)] = word;
            m_words[slotOf(m_words, pair)] = pair;
        }
        pair = character == u'-' && length > 0 ? hashOn(word, character) : 0;
        word = emptyHash;
        length = 0;
    }
}

bool Hyphenation::has(quint64 word) const
{
    return m_words[slotOf(m_words, word)] != 0;
}

LineJoin Hyphenation::join(QStringView line, QStringView next) const
{
    const QChar last = line.back();
    if (last == u'\u00AD')
        return LineJoin::DropHyphen;
    if (continuesAddress(line, next))
        return LineJoin::Close;
    if (!QStringView(u"-–—/").contains(last) || line.size() < 2 || line[line.size() - 2] == u' ')
        return LineJoin::Space;
    const QStringView head = lettersAtEnd(line.chopped(1));
    const QStringView tail = lettersAtStart(next);
    if (last != u'-' || head.isEmpty() || tail.isEmpty())
        return wording::isOneOf(tail, {u"and", u"or", u"to"}) && last == u'-' ? LineJoin::Space : LineJoin::Close;
    return joinAtHyphen(head, tail,
                        line.chopped(head.size() + 1).endsWith(u'-') || next.sliced(tail.size()).startsWith(u'-'));
}

LineJoin Hyphenation::joinAtHyphen(QStringView head, QStringView tail, bool inCompound) const
{
    if (has(hashOf({head, u"-", tail})))
        return LineJoin::Close;
    if (has(hashOf({head, tail})))
        return LineJoin::DropHyphen;
    if (wording::isOneOf(tail, {u"and", u"or"}))
        return LineJoin::Space; // "pre- and post-operative"

    const bool changesCase = head.back().isUpper() != tail.front().isUpper();
    const bool bothWords = has(hashOf({head})) && has(hashOf({tail}))
                           && !wording::isOneOf(head, {u"pre", u"con", u"per", u"pro", u"for", u"over", u"under",
                                                       u"out", u"there", u"with"});
    const bool takesHyphen = wording::isOneOf(head, {u"self", u"cross", u"well", u"non", u"high", u"low", u"long",
                                                     u"short", u"real", u"one", u"two", u"three", u"five"})
                             || wording::isOneOf(tail, {u"based", u"related", u"specific", u"level", u"free",
                                                        u"derived", u"adjusted", u"up", u"making"});
    const bool isTrue = !m_splitsWords || changesCase || bothWords || takesHyphen || head.size() == 1
                        || (inCompound && has(hashOf({tail})));
    return isTrue ? LineJoin::Close : LineJoin::DropHyphen;
}

} // namespace caveat::pdf
