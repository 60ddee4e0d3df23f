#include "core/document/PageText.h"
#include "core/document/pdf/Hyphenation.h"

#include <algorithm>

namespace caveat {

namespace {

constexpr int contextLength = 48;

/// The pages nearby are enough to show how the paper spells its words, however long it is.
pdf::Hyphenation hyphenationAround(const PageTexts &pages, const TextRange &range)
{
    constexpr int reach = 8;
    pdf::Sheets sheets(1);
    for (const LinePart &part : linesOf(pages, {{range.begin.pageIndex - reach, 0}, {range.end.pageIndex + reach, 0}}))
        sheets.front().lines.push_back({.text = part.text().toString()});
    return pdf::Hyphenation(sheets);
}

QString joinedLines(const QList<LinePart> &lines, const pdf::Hyphenation &hyphenation)
{
    QString text;
    QStringView above;
    for (const LinePart &part : lines) {
        const pdf::LineJoin join = above.isEmpty() ? pdf::LineJoin::Close : hyphenation.join(above, part.text());
        if (join == pdf::LineJoin::DropHyphen)
            text.chop(1);
        else if (join == pdf::LineJoin::Space)
            text += u' ';
        text += part.text();
        above = QStringView(part.page->characters).first(part.end).sliced(part.line->begin);
    }
    return text.remove(u'\u00ad').simplified();
}

} // namespace

QString mendedText(const PageTexts &pages, const TextRange &range)
{
    return joinedLines(linesOf(pages, range), hyphenationAround(pages, range));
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
    const pdf::Hyphenation hyphenation = hyphenationAround(pages, range);
    const auto context = [&](const TextRange &around) { return joinedLines(linesOf(pages, around), hyphenation); };
    return {.text = joinedLines(lines, hyphenation),
            .before = context({moved(range.begin, -reach), range.begin}).right(contextLength),
            .after = context({range.end, moved(range.end, reach)}).left(contextLength),
            .page = lines.first().pageIndex + 1,
            .line = lines.first().line->number,
            .boxes = boxesOf(pages, range)};
}

} // namespace caveat
