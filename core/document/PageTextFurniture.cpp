#include "core/document/PageText.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace caveat {

namespace {

struct MarginNumber
{
    PageText::Line *line;
    int value;
};

QStringView wordsOf(const PageText &page, const PageText::Line &line)
{
    return QStringView(page.characters).sliced(line.begin, line.end - line.begin);
}

double positionAcross(const PageText::Line &line)
{
    return line.upright ? line.box.center().y() : line.box.center().x();
}

bool isInBody(const PageText::Line &line)
{
    constexpr double margin = 0.09;
    return positionAcross(line) > margin && positionAcross(line) < 1 - margin;
}

bool onOneRow(const PageText::Line &a, const PageText::Line &b)
{
    return std::abs(a.box.center().y() - b.box.center().y()) < std::max(a.box.height(), b.box.height()) / 2;
}

/// Lines that are only a number and stand in one margin, from the top down.
QList<MarginNumber> numbersIn(PageText &page, double left, double right)
{
    QList<MarginNumber> numbers;
    for (PageText::Line &line : page.lines) {
        if (!line.upright || line.box.left() < left || line.box.right() > right)
            continue;
        if (const int value = wordsOf(page, line).toInt(); value > 0)
            numbers << MarginNumber{&line, value};
    }
    std::ranges::sort(numbers, {}, [](const MarginNumber &number) { return number.line->box.top(); });
    return numbers;
}

/// Numbered references also count upwards in the margin, but leave most rows without a number. The first column
/// of a table has short cells beside it, and a heading above it.
bool countsTheRows(const PageText &page, const QList<MarginNumber> &numbers)
{
    if (numbers.size() < 4)
        return false;
    const qsizetype middle = numbers.size() / 2;
    const int step = numbers[middle].value - numbers[middle - 1].value;
    qsizetype even = 0;
    for (qsizetype index = 1; index < numbers.size(); ++index)
        even += numbers[index].value - numbers[index - 1].value == step;
    const double top = numbers.first().line->box.top();
    const double bottom = numbers.last().line->box.bottom();
    constexpr int longerThanACell = 30;
    const auto rows = std::ranges::count_if(page.lines, [&](const PageText::Line &line) {
        return line.end - line.begin > longerThanACell && line.box.center().y() > top && line.box.center().y() < bottom;
    });
    const double column = numbers[middle].line->box.center().x();
    const bool sharesItsMargin = std::ranges::any_of(page.lines, [&](const PageText::Line &line) {
        return isInBody(line) && line.upright && line.box.left() < column && line.box.right() > column
               && wordsOf(page, line).toInt() == 0;
    });
    const qsizetype counted = even * step + 1;
    return !sharesItsMargin && (step == 1 || step == 5) && 4 * even >= 3 * (numbers.size() - 1)
           && 3 * counted >= 2 * rows && 4 * rows >= counted;
}

/// The same for a head that differs from page to page only in its numbers. Null for a line in the body of the page.
QString runningHeadKey(const PageText &page, const PageText::Line &line)
{
    if (isInBody(line))
        return {};
    const QStringView words = wordsOf(page, line);
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    // A figure such as 0.81 at the foot of a long table is no page number.
    if (std::ranges::none_of(words, isLetter) && words.contains(u'.'))
        return {};
    QString key = QString::number(qRound(positionAcross(line) * 200));
    std::ranges::copy_if(words, std::back_inserter(key), isLetter);
    return key;
}

} // namespace

void markLineNumbers(PageText &page)
{
    constexpr double margin = 0.16;
    for (const QList<MarginNumber> &numbers : {numbersIn(page, 0, margin), numbersIn(page, 1 - margin, 1)}) {
        if (!countsTheRows(page, numbers))
            continue;
        for (const MarginNumber &number : numbers) {
            number.line->furniture = true;
            for (PageText::Line &line : page.lines) {
                if (onOneRow(line, *number.line))
                    line.number = number.value;
            }
        }
    }
}

void markRunningHeads(PageTexts &pages)
{
    QHash<QString, std::set<const PageText *>> pagesWith;
    for (PageText &page : pages) {
        for (const PageText::Line &line : std::as_const(page.lines)) {
            if (const QString key = runningHeadKey(page, line); !key.isNull())
                pagesWith[key].insert(&page);
        }
    }
    const size_t often = std::clamp<size_t>(pages.size() / 2, 2, 4);
    for (PageText &page : pages) {
        for (PageText::Line &line : page.lines) {
            const auto found = pagesWith.constFind(runningHeadKey(page, line));
            if (found != pagesWith.cend() && found->size() >= often && !line.number)
                line.furniture = true;
        }
    }
}

} // namespace caveat
