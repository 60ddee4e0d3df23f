#include "core/document/pdf/Furniture.h"

#include "core/document/text/Wording.h"

#include <QHash>

#include <map>
#include <set>

namespace caveat::pdf {

namespace {

/// Numbers that stand one above the other in a margin.
struct NumberColumn
{
    std::vector<Line *> numbers; ///< from the top
    int step = 0;
};

bool isBareNumber(const Line &line)
{
    return line.text.size() <= 5 && std::ranges::all_of(line.text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

/// The step by which most of the numbers rise, if it is one that line numbers take.
int stepOf(const std::vector<Line *> &numbers)
{
    for (const int step : {1, 5, 10}) {
        size_t steps = 0;
        for (size_t i = 1; i < numbers.size(); ++i)
            steps += numbers[i]->text.toInt() - numbers[i - 1]->text.toInt() == step;
        if (steps >= 2 && steps * 4 >= (numbers.size() - 1) * 3)
            return step;
    }
    return 0;
}

/// The lines of text between the first and last of the numbers; none if many reach into the numbers' column.
size_t linesBeside(const Sheet &sheet, const std::vector<Line *> &numbers)
{
    const Line &first = *numbers.front();
    const Line &last = *numbers.back();
    const bool onLeft = last.left < sheet.width / 2;
    size_t beside = 0;
    size_t crossing = 0;
    for (const Line &line : sheet.lines) {
        if (line.text.size() < 12)
            continue;
        beside += line.baseline >= first.top() && line.baseline <= last.bottom();
        const bool inText = line.baseline > 0.09F * sheet.height && line.baseline < 0.91F * sheet.height;
        crossing += inText && (onLeft ? line.left < last.right : line.right > last.left);
    }
    return crossing * 10 > beside ? 0 : beside;
}

std::vector<NumberColumn> numberColumnsOf(Sheet &sheet)
{
    std::vector<Line *> numbers;
    for (Line &line : sheet.lines) {
        if ((line.right < 0.22F * sheet.width || line.left > 0.8F * sheet.width) && isBareNumber(line))
            numbers.push_back(&line);
    }
    std::ranges::sort(numbers, {}, &Line::left);

    std::vector<NumberColumn> columns;
    float right = 0;
    for (Line *number : numbers) {
        if (columns.empty() || number->left > right)
            columns.emplace_back();
        columns.back().numbers.push_back(number);
        right = std::max(right, number->right);
    }
    for (NumberColumn &column : columns) {
        std::ranges::sort(column.numbers, {}, &Line::baseline);
        column.step = stepOf(column.numbers);
    }
    return columns;
}

/// A numbered list has fewer numbers than lines.
bool numbersEveryLine(const Sheet &sheet, const NumberColumn &column)
{
    const size_t lines = column.step > 0 ? linesBeside(sheet, column.numbers) : 0;
    return lines > 0 && column.numbers.size() * size_t(column.step) * 10 >= lines * 7;
}

void applyNumbers(Sheet &sheet, const NumberColumn &column)
{
    std::vector<Line *> text;
    for (Line &line : sheet.lines) {
        if (!line.text.isEmpty() && !isBareNumber(line))
            text.push_back(&line);
    }
    std::ranges::sort(text, {}, downThePage);
    const int step = std::max(column.step, 1);
    for (Line *number : column.numbers) {
        const float reach = 0.55F * std::max(number->type.size, 10.0F);
        const auto beside = std::ranges::lower_bound(text, number->baseline - reach, {}, &Line::baseline);
        if (beside != text.end() && (*beside)->baseline < number->baseline + reach) {
            // Where only every fifth line bears a number, the lines around it are counted.
            const qsizetype index = beside - text.begin();
            const qsizetype from = number == column.numbers.front() ? 1 - step : 0;
            for (qsizetype i = std::max(from, -index); i < step && index + i < std::ssize(text); ++i)
                text[size_t(index + i)]->number = number->text.toInt() + int(i);
        }
        number->text.clear();
    }
}

void eraseEmptyLines(Sheet &sheet)
{
    std::erase_if(sheet.lines, [](const Line &line) { return line.text.isEmpty(); });
}

/// How far a line is from the top or the bottom, as a fraction of the page.
float depthOf(const Sheet &sheet, const Line &line)
{
    return std::min(line.baseline, sheet.height - line.baseline) / sheet.height;
}

constexpr float outerMargin = 0.09F;
constexpr float innerMargin = 0.15F;
constexpr float smallestWatermark = 22;

bool mayRepeat(const Sheet &sheet, const Line &line)
{
    return (depthOf(sheet, line) < innerMargin && wording::captionKind(line.text) == wording::CaptionKind::None)
           || line.type.size >= smallestWatermark;
}

/// Equal for lines that differ only in a page number.
size_t repeatKey(const Sheet &sheet, const Line &line)
{
    const float fromEdge = std::min(line.baseline, sheet.height - line.baseline);
    return qHashMulti(0, wording::lettersOf(line.text), qRound(line.type.size), qRound(fromEdge / 6));
}

bool isPageNumber(const Line &line)
{
    return line.text.size() <= 16 && std::ranges::any_of(line.text, [](QChar c) { return c.isDigit(); })
           && line.wideGaps == 0
           && wording::isOneOf(wording::lettersOf(line.text), {u"", u"of", u"page", u"pageof", u"e", u"s"})
           && !line.text.contains(u'.');
}

bool isFurniture(const Sheet &sheet, const Line &line, int repeats, int pageCount)
{
    const bool onMostPages = repeats >= std::max(2, pageCount / 2);
    if (line.type.size >= smallestWatermark)
        return onMostPages;
    if (depthOf(sheet, line) < outerMargin)
        return isPageNumber(line) || repeats >= (pageCount > 8 ? 3 : 2);
    // This far in, a repeated line may be text: a running head is short and is no sentence.
    const bool isSentence = wording::endsSentence(line.text) && wording::isProse(line.text);
    return repeats >= std::max(3, pageCount / 3) && !isSentence && (line.text.size() < 70 || line.type.size < 9.5F);
}

qsizetype lengthOf(const Sheet &sheet)
{
    qsizetype length = 0;
    for (const Line &line : sheet.lines)
        length += line.text.size();
    return length;
}

/// Turned text is kept only where it fills the page, as a wide table does.
void takeSideNotes(Sheets &sheets, MarginNotes &notes)
{
    std::map<int, qsizetype> levelLength;
    for (Sheet &sheet : sheets) {
        if (sheet.quarterTurns == 0) {
            levelLength[sheet.pageIndex] = lengthOf(sheet);
            continue;
        }
        const bool captioned = std::ranges::any_of(sheet.lines, [](const Line &line) {
            return wording::captionKind(line.text) != wording::CaptionKind::None;
        });
        if (captioned
            || (sheet.lines.size() > 5 && lengthOf(sheet) > std::max<qsizetype>(400, levelLength[sheet.pageIndex])))
            continue;
        for (const Line &line : sheet.lines) {
            if (depthOf(sheet, line) < outerMargin)
                notes.push_back({sheet.pageIndex, line.text});
        }
        sheet.lines.clear();
    }
}

} // namespace

void takeLineNumbers(Sheets &sheets)
{
    std::vector<std::vector<NumberColumn>> columns;
    std::set<int> margins; // where the numbers end, in points
    size_t numbered = 0;
    size_t level = 0;
    for (Sheet &sheet : sheets) {
        columns.push_back(numberColumnsOf(sheet));
        bool found = false;
        for (const NumberColumn &column : columns.back()) {
            if (numbersEveryLine(sheet, column)) {
                margins.insert(qRound(column.numbers.back()->right));
                found = true;
            }
        }
        numbered += found;
        level += sheet.quarterTurns == 0;
    }
    // On a page or two, such numbers are more likely the first column of a table.
    if (numbered * 3 < level && numbered < 4)
        return;
    for (size_t i = 0; i < sheets.size(); ++i) {
        // A page with a figure may have too few numbers to show a pattern, but they stand in the same margin.
        for (const NumberColumn &column : columns[i]) {
            if (margins.contains(qRound(column.numbers.back()->right)))
                applyNumbers(sheets[i], column);
        }
        eraseEmptyLines(sheets[i]);
    }
}

MarginNotes takeFurniture(Sheets &sheets)
{
    MarginNotes notes;
    takeSideNotes(sheets, notes);

    struct Seen
    {
        int pages = 0;
        int lastPage = -1;
    };
    QHash<size_t, Seen> seen;
    for (const Sheet &sheet : sheets) {
        for (const Line &line : sheet.lines) {
            if (mayRepeat(sheet, line)) {
                Seen &entry = seen[repeatKey(sheet, line)];
                entry.pages += std::exchange(entry.lastPage, sheet.pageIndex) != sheet.pageIndex;
            }
        }
    }
    // A supplement bound in at the end has running heads of its own.
    const int pageCount = sheets.empty() ? 0 : std::min(sheets.back().pageIndex + 1, 24);
    for (Sheet &sheet : sheets) {
        for (Line &line : sheet.lines) {
            if (mayRepeat(sheet, line) && isFurniture(sheet, line, seen.value(repeatKey(sheet, line)).pages, pageCount))
                notes.push_back({sheet.pageIndex, std::exchange(line.text, {})});
        }
        eraseEmptyLines(sheet);
    }
    std::erase_if(sheets, [](const Sheet &sheet) { return sheet.lines.empty(); });
    return notes;
}

} // namespace caveat::pdf
