#include "core/document/PageText.h"

#include "core/base/Literals.h"
#include "core/document/text/Sentences.h"

#include <QRegularExpression>

#include <algorithm>

namespace caveat {

namespace {

double distanceOutside(double value, double low, double high)
{
    return std::max({low - value, value - high, 0.0});
}

double distanceAlong(const QRectF &box, QPointF point, bool upright)
{
    return upright ? distanceOutside(point.x(), box.left(), box.right())
                   : distanceOutside(point.y(), box.top(), box.bottom());
}

/// A point beside a short line belongs to that line, and not to the longer one above or to the next column.
const PageText::Line *nearestLine(const PageText &page, QPointF point)
{
    const auto nearest = std::ranges::min_element(page.lines, {}, [point](const PageText::Line &line) {
        const QPointF offCentre = point - line.box.center();
        return 8 * distanceAlong(line.box, point, !line.upright) + distanceAlong(line.paragraph, point, line.upright)
               + 0.02 * distanceAlong(line.box, point, line.upright)
               + 0.01 * std::abs(line.upright ? offCentre.y() : offCentre.x())
               + (line.furniture && !line.box.contains(point) ? 1 : 0);
    });
    return nearest == page.lines.end() ? nullptr : &*nearest;
}

int nearestCharacter(const PageText &page, const PageText::Line &line, QPointF point)
{
    const double along = line.upright ? point.x() : point.y();
    const auto distance = [&](int offset) {
        const auto [low, high] = std::minmax(page.edges[offset], page.edges[offset + 1]);
        return distanceOutside(along, low, high);
    };
    int nearest = line.begin;
    for (int offset = line.begin + 1; offset < line.end; ++offset)
        nearest = distance(offset) < distance(nearest) ? offset : nearest;
    return nearest;
}

/// "0.85", "1,200" and "F1-score" are one word each.
bool belongsToWord(QStringView line, qsizetype index)
{
    const QChar character = line[index];
    if (character.isLetterOrNumber() || character.isMark() || character.isSurrogate())
        return true;
    if (index == 0 || index + 1 == line.size())
        return false;
    if (u".,·"_s.contains(character))
        return line[index - 1].isDigit() && line[index + 1].isDigit();
    return (isHyphen(character) || u"'’"_s.contains(character)) && line[index - 1].isLetterOrNumber()
           && line[index + 1].isLetter();
}

/// As after a heading or a table cell. Double-spaced lines each count as a paragraph, so that
/// is not enough: the line must also be short.
bool standsApart(const LinePart &line, const LinePart &next)
{
    constexpr int shortLine = 40;
    // A heading in the type of the text is told by its number, as in "3.4.2. Data leakage".
    static const QRegularExpression sectionNumber(uR"(^\d+(\.\d+)+\.? \p{Lu})"_s);
    const bool isHeading = line.text().toString().contains(sectionNumber);
    return (isHeading || line.line->paragraph != next.line->paragraph)
           && line.text().size() < (isHeading ? 60 : shortLine) && !next.text().front().isLower();
}

} // namespace

bool isHyphen(QChar character)
{
    return character == u'-' || character == u'\u00ad' || character == u'\u2010' || character == u'\u2011';
}

QList<LinePart> linesOf(const PageTexts &pages, const TextRange &range)
{
    QList<LinePart> parts;
    for (int index = std::max(range.begin.pageIndex, 0); index <= range.end.pageIndex && index < pages.size();
         ++index) {
        const PageText &page = pages[index];
        const int begin = index == range.begin.pageIndex ? range.begin.offset : 0;
        const int end = index == range.end.pageIndex ? range.end.offset : int(page.characters.size());
        auto line = std::ranges::upper_bound(page.lines, begin, {}, &PageText::Line::end);
        for (; line != page.lines.end() && line->begin < end && begin < end; ++line) {
            const bool holdsAll =
                TextPosition{index, line->begin} <= range.begin && range.end <= TextPosition{index, line->end};
            if (!line->furniture || holdsAll)
                parts << LinePart{index, &page, &*line, std::max(begin, line->begin), std::min(end, line->end)};
        }
    }
    return parts;
}

QList<PageBox> boxesOf(const PageTexts &pages, const TextRange &range)
{
    QList<PageBox> boxes;
    for (const LinePart &part : linesOf(pages, range)) {
        // The later letters of a ligature have no width, nor any place but its end.
        const QList<float> &edges = part.page->edges;
        int begin = part.begin;
        while (begin > part.line->begin && edges[begin] == edges[begin + 1])
            --begin;
        const auto [low, high] = std::minmax(edges[begin], edges[part.end]);
        const QRectF &line = part.line->box;
        boxes << PageBox{part.pageIndex, part.line->upright ? QRectF(low, line.top(), high - low, line.height())
                                                            : QRectF(line.left(), low, line.width(), high - low)};
    }
    return boxes;
}

bool isOverText(const PageTexts &pages, const PagePoint &at)
{
    // The margin keeps the pointer from flickering between lines.
    constexpr double margin = 0.004;
    return std::ranges::any_of(pages[at.pageIndex].lines, [&at](const PageText::Line &line) {
        return line.box.adjusted(-margin, -margin, margin, margin).contains(at.point);
    });
}

TextPosition positionAt(const PageTexts &pages, const PagePoint &at)
{
    const PageText &page = pages[at.pageIndex];
    const PageText::Line *line = nearestLine(page, at.point);
    if (!line)
        return {at.pageIndex, 0};
    const int offset = nearestCharacter(page, *line, at.point);
    const double along = line->upright ? at.point.x() : at.point.y();
    const bool pastMiddle = std::abs(along - page.edges[offset + 1]) < std::abs(along - page.edges[offset]);
    return {at.pageIndex, pastMiddle ? offset + 1 : offset};
}

TextRange wordAt(const PageTexts &pages, const PagePoint &at)
{
    const PageText &page = pages[at.pageIndex];
    const PageText::Line *line = nearestLine(page, at.point);
    if (!line)
        return {{at.pageIndex, 0}, {at.pageIndex, 0}};
    const int hit = nearestCharacter(page, *line, at.point);
    const QStringView text = QStringView(page.characters).sliced(line->begin, line->end - line->begin);
    const auto joins = [&](int offset) {
        return offset >= line->begin && offset < line->end && belongsToWord(text, offset - line->begin);
    };
    int begin = hit;
    int end = hit + 1;
    while (joins(hit) && joins(begin - 1))
        --begin;
    while (joins(hit) && joins(end))
        ++end;
    return {{at.pageIndex, begin}, {at.pageIndex, end}};
}

TextRange sentenceAt(const PageTexts &pages, const PagePoint &at)
{
    const TextRange word = wordAt(pages, at);
    const QList<LinePart> lines = linesOf(pages, {{at.pageIndex - 1, 0}, {at.pageIndex + 2, 0}});
    const auto clicked = std::ranges::find(lines, nearestLine(pages[at.pageIndex], at.point), &LinePart::line);
    if (clicked == lines.end())
        return word;
    auto first = clicked;
    while (first != lines.begin() && !standsApart(*std::prev(first), *first))
        --first;
    QString text;
    QList<TextPosition> positions; // one for each of `text`
    for (auto line = first; line != lines.end() && (line == first || !standsApart(*std::prev(line), *line)); ++line) {
        text.append(line->text()).append(u' ');
        for (int offset = line->begin; offset <= line->end; ++offset)
            positions << TextPosition{line->pageIndex, offset};
    }
    for (const QStringView sentence : splitSentences(QStringView(text).chopped(1))) {
        const qsizetype start = sentence.data() - text.constData();
        if (const TextPosition end = positions[start + sentence.size()]; word.begin < end)
            return {positions[start], end};
    }
    return word;
}

} // namespace caveat
