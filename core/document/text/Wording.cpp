#include "core/document/text/Wording.h"

#include <QList>

#include <algorithm>

namespace caveat::wording {

namespace {

bool isIn(QChar character, QStringView set)
{
    return std::ranges::find(set, character) != set.end();
}

constexpr auto isDigit = [](QChar c) { return c.isDigit(); };
constexpr auto isLetter = [](QChar c) { return c.isLetter(); };

/// Steps over `word`, in any case and even if it is spaced out as in "T A B L E".
bool skipWord(QStringView &text, QStringView word)
{
    qsizetype at = 0;
    for (const QChar letter : word) {
        if (at < text.size() && text[at] == u' ')
            ++at;
        if (at == text.size() || text[at].toLower() != letter)
            return false;
        ++at;
    }
    text = text.sliced(at);
    return true;
}

bool skipAnyWord(QStringView &text, std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(words, [&](QStringView word) { return skipWord(text, word); });
}

bool isExponent(QStringView before, QStringView mark)
{
    const bool negative = isIn(mark.front(), u"-−–");
    const QStringView digits = mark.sliced(negative ? 1 : 0);
    if (digits.isEmpty() || digits.size() > 3 || !std::ranges::all_of(digits, isDigit))
        return false;
    // A power of ten, but not a citation of ICD-10.
    const QStringView token = trailing(before, [](QChar c) { return c.isLetterOrNumber() || c == u'-' || c == u'.'; });
    if (token == u"10" || token.endsWith(u"x10"))
        return true;
    const QStringView word = trailing(before, isLetter);
    if (negative)
        return !word.isEmpty();
    return (digits == u"2" || digits == u"3")
           && (isOneOf(word, {u"m", u"cm", u"mm", u"km", u"dm", u"nm", u"µm", u"μm", u"um", u"ms", u"µV", u"μV", u"mV",
                              u"chi", u"Chi", u"tau"})
               || (word.size() == 1 && !isIn(word.front(), u"ABCDEK") && !before.chopped(1).endsWith(u'’')));
}

bool isIsotope(QStringView before, QStringView mark, QStringView after)
{
    const QStringView element = leading(after, isLetter);
    return (before.isEmpty() || isIn(before.back(), u" ([")) && mark.front().isDigit()
           && isOneOf(element, {u"F", u"C", u"H", u"I", u"N", u"O", u"P", u"Tc", u"Ga", u"Lu", u"Rb", u"Y"});
}

QString raisedDigits(QStringView mark)
{
    QString raised;
    for (const QChar c : mark)
        raised += c.isDigit() ? QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[c.digitValue()] : u'⁻';
    return raised;
}

bool isReferenceMark(QStringView mark)
{
    for (qsizetype i = 0; i < mark.size(); ++i) {
        const bool loneLetter = mark[i].isLower() && (i + 1 == mark.size() || !mark[i + 1].isLetter());
        if (!loneLetter && !mark[i].isDigit() && !isIn(mark[i], u",;-–—−‐ ()[]*∗⁎⋆☆★✩†‡§¶#✉"))
            return false;
    }
    return mark.size() > 1 || !isIn(mark.front(), u"-–−");
}

} // namespace

bool isOneOf(QStringView word, std::initializer_list<QStringView> words)
{
    return std::ranges::find(words, word) != words.end();
}

QString lettersOf(QStringView text)
{
    QString letters;
    letters.reserve(text.size());
    for (const QChar c : text) {
        if (c.isLetter())
            letters += c.toLower();
    }
    return letters;
}

qsizetype wordCount(QStringView text)
{
    return text.isEmpty() ? 0 : std::ranges::count(text, u' ') + 1;
}

bool endsSentence(QStringView text)
{
    text.chop(trailing(text, [](QChar c) { return isIn(c, u")]\"”’' "); }).size());
    return !text.isEmpty() && isIn(text.back(), u".?!") && !text.endsWith(u" al.") && !text.endsWith(u"Fig.")
           && !text.endsWith(u"e.g.") && !text.endsWith(u"i.e.") && !text.endsWith(u" vs.");
}

bool isProse(QStringView text)
{
    text = text.left(600);
    qsizetype plain = 0;
    for (qsizetype i = 1; i < text.size(); ++i)
        plain += text[i - 1] == u' ' && text[i].isLower();
    return plain * 5 >= wordCount(text) * 2 && plain >= (endsSentence(text) ? 1 : 6);
}

bool isAllCapitals(QStringView text)
{
    return std::ranges::none_of(text, [](QChar c) { return c.isLower(); }) && std::ranges::count_if(text, isLetter) > 3;
}

bool hasHeadingShape(QStringView text)
{
    const qsizetype letters = std::ranges::count_if(text.left(200), isLetter);
    if (text.size() > 170 || letters < 3 || letters * 2 < text.size() - std::ranges::count(text, u' ')
        || text.contains(u'='))
        return false;
    const QStringView firstWord = leading(text, isLetter);
    const bool opens = text.front().isDigit() || std::ranges::any_of(firstWord, [](QChar c) { return c.isUpper(); });
    return opens && !isIn(text.back(), u",;") && (text.back() != u'.' || wordCount(text) <= 8);
}

int numberingDepth(QStringView heading)
{
    const QStringView number = leading(heading, [](QChar c) { return c.isDigit() || c == u'.'; });
    const QStringView rest = heading.sliced(number.size());
    const QStringView words = rest.sliced(leading(rest, [](QChar c) { return isIn(c, u" |"); }).size());
    if (words.isEmpty() || !words.front().isUpper() || leading(number, isDigit).size() != 1)
        return 0;
    return int(number.split(u'.', Qt::SkipEmptyParts).size());
}

bool startsListItem(QStringView text)
{
    if (text.size() < 3)
        return false;
    if (isIn(text.front(), u"•●▪■◦►▶‣\uF0B7"))
        return true;
    const qsizetype opening = isIn(text.front(), u"[(") ? 1 : 0;
    const qsizetype end = opening + leading(text.sliced(opening), isDigit).size();
    return end > opening && end - opening <= 3 && end + 1 < text.size() && isIn(text[end], u".)]")
           && (text[end + 1] == u' ' || text[end + 1].isUpper());
}

CaptionKind captionKind(QStringView text)
{
    if (text.isEmpty() || !isIn(text.front(), u"FTSEAOe"))
        return CaptionKind::None;
    skipAnyWord(text, {u"supplementary", u"supplemental", u"extendeddata", u"appendix", u"online", u"e"});
    const bool table = skipWord(text, u"table");
    if (!table && !skipAnyWord(text, {u"figure", u"fig.", u"fig"}))
        return CaptionKind::None;

    text = text.trimmed();
    const QStringView number = leading(text, [](QChar c) { return c.isDigit() || isIn(c, u"SEAIVX"); });
    const bool numbered = std::ranges::any_of(number, [](QChar c) { return !isIn(c, u"SEA"); });
    const QStringView rest = text.sliced(number.size());
    const QStringView words = rest.trimmed();
    const bool punctuated = !words.isEmpty() && isIn(words.front(), u".:|—–-");
    const bool titled =
        rest.startsWith(u' ') && (words.front().isUpper() || words.startsWith(u"(cont", Qt::CaseInsensitive));
    if (numbered ? !(words.isEmpty() || punctuated || titled) : !(number.isEmpty() && punctuated))
        return CaptionKind::None;
    return table ? CaptionKind::Table : CaptionKind::Figure;
}

QString superscriptText(QStringView before, QStringView mark, QStringView after)
{
    mark = mark.trimmed();
    if (mark.isEmpty())
        return {};
    if (isExponent(before, mark) || isIsotope(before, mark, after))
        return std::ranges::any_of(mark, isLetter) ? mark.toString() : raisedDigits(mark);
    const bool named = before.trimmed().endsWith(u"ref.") || before.trimmed().endsWith(u"refs.");
    return isReferenceMark(mark) && !named ? QString() : mark.toString();
}

} // namespace caveat::wording
