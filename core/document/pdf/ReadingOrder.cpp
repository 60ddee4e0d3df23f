#include "core/document/pdf/ReadingOrder.h"

#include <span>

namespace caveat::pdf {

namespace {

using StackRange = std::span<Stack>;

constexpr float narrowestGutter = 4;
constexpr int deepestCut = 12;
/// More stacks than this side by side are the labels of a figure, and are not worth the search.
constexpr size_t mostOpenStacks = 64;

bool sharesColumn(const Stack &stack, const Line &line)
{
    // The line above may be the short end of a paragraph, and this one indented.
    const Line &above = *stack.lines.back();
    return line.right > above.left && line.left < std::max(above.right, above.left + 4 * line.type.size);
}

std::vector<Stack> gatherStacks(const Sheet &sheet, const BodyType &body)
{
    std::vector<const Line *> lines;
    lines.reserve(sheet.lines.size());
    for (const Line &line : sheet.lines)
        lines.push_back(&line);
    std::ranges::sort(lines, {}, downThePage);

    const float widestPitch = std::max(1.9F, 1.2F * body.pitch / body.type.size);
    std::vector<Stack> stacks;
    std::vector<size_t> open;
    for (const Line *line : lines) {
        const auto pitchFrom = [&](size_t i) { return line->baseline - stacks[i].lines.back()->baseline; };
        std::erase_if(open, [&](size_t i) { return pitchFrom(i) > widestPitch * stacks[i].lines.back()->type.size; });
        const auto isAbove = [&](size_t i) {
            return pitchFrom(i) > 0.6F * line->type.size && sharesColumn(stacks[i], *line);
        };
        const auto above = std::ranges::find_if(open, isAbove);
        if (std::ranges::count_if(open, isAbove) == 1 && stacks[*above].lines.back()->type.sameSize(line->type)) {
            Stack &stack = stacks[*above];
            stack.lines.push_back(line);
            stack.left = std::min(stack.left, line->left);
            stack.right = std::max(stack.right, line->right);
            stack.bottom = line->baseline;
            continue;
        }
        // A scrap such as a subscript does not interrupt the column.
        const bool scrap = line->text.size() < 4 && above != open.end() && pitchFrom(*above) < line->type.size;
        if (!scrap)
            std::erase_if(open, isAbove);
        if (!scrap && open.size() < mostOpenStacks)
            open.push_back(stacks.size());
        stacks.push_back({{line}, line->left, line->right, line->baseline - 0.7F * line->type.size, line->baseline});
    }
    return stacks;
}

/// The middle of the leftmost clear strip that runs from top to bottom between the stacks.
std::optional<float> firstGutter(StackRange stacks)
{
    std::vector<std::pair<float, float>> spans;
    for (const Stack &stack : stacks)
        spans.emplace_back(stack.left, stack.right);
    std::ranges::sort(spans);
    float reach = spans.front().second;
    for (const auto &[left, right] : spans) {
        if (left > reach + narrowestGutter)
            return (left + reach) / 2;
        reach = std::max(reach, right);
    }
    return std::nullopt;
}

class Orderer
{
public:
    Orderer(const BodyType &body, float pageWidth) : m_body(body), m_middle(pageWidth / 2) {}

    /// Cuts the stacks into bands across the page, and each band into columns, and so on.
    void order(StackRange stacks, int depth) const
    {
        std::ranges::sort(stacks, {}, [](const Stack &stack) { return std::pair(stack.top, stack.lines.front()); });
        if (stacks.size() < 2 || depth > deepestCut)
            return;
        for (size_t start = 0; start < stacks.size();) {
            const StackRange band = stacks.subspan(start, bandLength(stacks.subspan(start)));
            start += band.size();
            if (const auto gutter = firstGutter(band)) {
                const auto right =
                    std::ranges::partition(band, [&](const Stack &stack) { return stack.left < *gutter; });
                order({band.begin(), right.begin()}, depth + 1);
                order(right, depth + 1);
            } else {
                orderTangle(band);
            }
        }
    }

private:
    /// Where no straight cut parts them, as with text that flows round a box, the order drawn is the best guide.
    static void orderTangle(StackRange stacks)
    {
        std::ranges::sort(stacks, {}, [](const Stack &stack) { return stack.lines.front(); });
    }

    /// How many stacks come before the first clear strip across the page.
    static size_t sliceLength(StackRange stacks)
    {
        size_t length = 1;
        for (float bottom = stacks.front().bottom; length < stacks.size() && stacks[length].top < bottom; ++length)
            bottom = std::max(bottom, stacks[length].bottom);
        return length;
    }

    /// Slices belong to one band while they share a gutter: paragraphs of two columns often end side by side.
    size_t bandLength(StackRange stacks) const
    {
        size_t length = sliceLength(stacks);
        const Stack &first = stacks.front();
        if (length == 1 && first.left < m_middle - m_body.pitch && first.right > m_middle + m_body.pitch)
            return length; // a centred caption, however short, belongs to neither column
        while (length < stacks.size() && length < 4 * mostOpenStacks) {
            const StackRange slice = stacks.subspan(length, sliceLength(stacks.subspan(length)));
            const auto gutter = firstGutter(stacks.first(length + slice.size()));
            if (!gutter || startsAfresh(stacks.first(length), slice, *gutter))
                break;
            length += slice.size();
        }
        return length;
    }

    /// After a wide space, columns start again if the file draws the upper right before the lower left.
    bool startsAfresh(StackRange upper, StackRange lower, float gutter) const
    {
        const float gap = lower.front().top - std::ranges::max_element(upper, {}, &Stack::bottom)->bottom;
        const auto isLeft = [&](const Stack &stack) { return stack.left < gutter; };
        const auto lowerLeft = std::ranges::find_if(lower, isLeft);
        if (gap < 1.5F * m_body.pitch || lowerLeft == lower.end())
            return false;
        const auto isRightText = [&](const Stack &stack) {
            return !isLeft(stack) && stack.lines.size() > 1 && stack.lines.front()->type.matches(m_body.type);
        };
        const auto upperRight = std::ranges::find_if(upper, isRightText);
        const auto drawnBetween = [&](const Stack &stack) {
            return isLeft(stack) && stack.lines.front() < upperRight->lines.front();
        };
        return upperRight != upper.end() && upperRight->lines.front() < lowerLeft->lines.front()
               && std::ranges::any_of(upper, drawnBetween);
    }

    BodyType m_body;
    float m_middle;
};

} // namespace

std::vector<Stack> stacksOf(const Sheet &sheet, const BodyType &body)
{
    std::vector<Stack> stacks = gatherStacks(sheet, body);
    Orderer(body, sheet.width).order(stacks, 0);
    return stacks;
}

} // namespace caveat::pdf
