#include "core/base/Literals.h"
#include "core/document/PageText.h"

#include <algorithm>

namespace caveat {

namespace {

constexpr int contextLength = 48;

/// Set on the baseline, the 5 of 10⁵ would make another number.
QString withSuperscripts(const LinePart &part)
{
    static const QString plain = u"0123456789+-−–"_s;
    static const QString raised = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻"_s;
    QString text = part.text().toString();
    for (qsizetype index = 0; index < text.size(); ++index) {
        const qsizetype form = part.page->glyphs[part.begin + index].raised ? plain.indexOf(text[index]) : -1;
        if (form >= 0)
            text[index] = raised[form];
    }
    return text;
}

/// Half of a word that is split between lines does not count.
bool usesWord(const PageText &page, const QString &word)
{
    const QString &text = page.characters;
    const auto splitAt = [&text](qsizetype at) { return at >= 0 && isHyphen(text[at]) && text[at + 1] == u'\n'; };
    for (qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(word, at + 1, Qt::CaseInsensitive)) {
        const qsizetype end = at + word.size();
        if ((at == 0 || !text[at - 1].isLetter()) && !splitAt(at - 2) && !text[end].isLetter() && !splitAt(end))
            return true;
    }
    return false;
}

/// Whether the hyphen that ends a line is part of the word, going by how the pages nearby spell it.
bool keepsHyphen(const PageTexts &pages, int pageIndex, QStringView before, QStringView after)
{
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    const QString left =
        before.last(std::find_if_not(before.rbegin(), before.rend(), isLetter) - before.rbegin()).toString();
    const QString right = after.first(std::ranges::find_if_not(after, isLetter) - after.begin()).toString();
    if (left.isEmpty() || right.isEmpty())
        return true;
    constexpr int reach = 4;
    const PageTexts nearby = pages.mid(std::max(pageIndex - reach, 0), 2 * reach + 1);
    const auto used = [&nearby](const QString &word) {
        return std::ranges::any_of(nearby, [&word](const PageText &page) { return usesWord(page, word); });
    };
    if (used(left + right))
        return false;
    return !right.front().isLower() || left.back().isUpper() || used(left + u'-' + right)
           || (used(left) && used(right));
}

QString withoutLigatures(const QString &text)
{
    QString plain;
    for (const QChar character : text) {
        if (character >= u'\ufb00' && character <= u'\ufb06')
            plain += QString(character).normalized(QString::NormalizationForm_KC);
        else if (character != u'\u00ad')
            plain += character;
    }
    return plain.normalized(QString::NormalizationForm_C);
}

} // namespace

QString mendedText(const PageTexts &pages, const TextRange &range)
{
    QString text;
    for (const LinePart &part : linesOf(pages, range)) {
        const QString line = withSuperscripts(part);
        const bool attached = text.size() > 1 && text[text.size() - 2] != u' ';
        if (attached && isHyphen(text.back())) {
            text.chop(1);
            if (keepsHyphen(pages, part.pageIndex, text, line))
                text += u'-';
        } else if (!attached || !u"–—/"_s.contains(text.back())) {
            text += u' ';
        }
        text += line;
    }
    return withoutLigatures(text).simplified();
}

Quote quoteOf(const PageTexts &pages, const TextRange &range)
{
    const QList<LinePart> lines = linesOf(pages, range);
    if (lines.isEmpty())
        return {};
    // Far enough to get past a running head.
    const auto moved = [&pages](TextPosition position, int distance) {
        position.offset += distance;
        if (position.offset < 0 && position.pageIndex > 0)
            position.offset += int(pages[--position.pageIndex].characters.size());
        else if (const int size = int(pages[position.pageIndex].characters.size()); position.offset > size)
            position = {position.pageIndex + 1, position.offset - size};
        return position;
    };
    constexpr int reach = 8 * contextLength;
    return {.text = mendedText(pages, range),
            .before = mendedText(pages, {moved(range.begin, -reach), range.begin}).right(contextLength),
            .after = mendedText(pages, {range.end, moved(range.end, reach)}).left(contextLength),
            .page = lines.first().pageIndex + 1,
            .line = lines.first().line->number,
            .boxes = boxesOf(pages, range)};
}

} // namespace caveat
