#include "core/document/pdf/Blocks.h"

#include "core/document/pdf/ReadingOrder.h"
#include "core/document/text/Headings.h"
#include "core/document/text/Wording.h"

#include <span>

namespace caveat::pdf {

namespace {

class StackSplitter
{
public:
    StackSplitter(const Stack &stack, const BodyType &body) : m_lines(stack.lines), m_body(body), m_pitch(usualPitch())
    {
    }

    void split(const Sheet &sheet, Blocks &blocks) const
    {
        size_t start = 0;
        for (size_t i = 1; i <= m_lines.size(); ++i) {
            if (i < m_lines.size() && !breaksBefore(i, start))
                continue;
            blocks.push_back(blockOf(sheet, start, i));
            start = i;
        }
    }

private:
    float usualPitch() const
    {
        if (m_lines.size() < 5)
            return m_lines.front()->type.size * std::max(1.25F, m_body.pitch / m_body.type.size);
        std::vector<float> pitches;
        for (size_t i = 1; i < m_lines.size(); ++i)
            pitches.push_back(m_lines[i]->baseline - m_lines[i - 1]->baseline);
        const auto lowerThird = pitches.begin() + std::ssize(pitches) / 3;
        std::ranges::nth_element(pitches, lowerThird);
        return *lowerThird;
    }

    /// The space left at the end of a line, going by its neighbours, since text may flow round a figure.
    float roomAfter(size_t i) const
    {
        float right = 0;
        for (size_t near = i - std::min<size_t>(i, 2); near < std::min(i + 4, m_lines.size()); ++near)
            right = std::max(right, m_lines[near]->right);
        return right - m_lines[i]->right;
    }

    bool nextWordWouldFit(size_t i) const
    {
        const Line &next = *m_lines[i + 1];
        const qsizetype space = next.text.indexOf(u' ');
        const float word = (space < 0 ? next.right : next.edges[size_t(space)]) - next.left;
        return roomAfter(i) > word + 1.2F * next.type.size;
    }

    /// `start` is the first line of the paragraph so far.
    bool breaksBefore(size_t i, size_t start) const
    {
        const Line &above = *m_lines[i - 1];
        const Line &line = *m_lines[i];
        if (isTableRow(above) || isTableRow(line))
            return true;
        const bool ended = wording::endsSentence(above.text);
        const float pitch = line.baseline - above.baseline;
        if (line.text.front().isLower() && !ended)
            return pitch > 1.6F * m_pitch;
        if (pitch > 1.2F * m_pitch + 0.5F || nextWordWouldFit(i - 1))
            return true;

        const bool changesFont = line.opening.font != above.type.font;
        if (i - start <= 3 && changesFont && isHeadingSoFar(start, i))
            return true;
        const bool inList = wording::startsListItem(m_lines[start]->text);
        if (wording::startsListItem(line.text))
            return ended || (inList && line.left < m_lines[start]->left + line.type.size);
        if (i - start == 1 && above.text.size() < 30 && headingKind(above.text) != HeadingKind::Other)
            return true;
        const bool indented = !inList && line.left - above.left > 0.6F * line.type.size;
        const bool standsOut = changesFont && (line.opening.bold || line.isUniform() || labelLength(line.text) > 0);
        return (ended && (indented || standsOut))
               || (standsOut && wording::captionKind(line.text) != wording::CaptionKind::None
                   && above.type.bold == m_body.type.bold && roomAfter(i - 1) > line.type.size);
    }

    bool isHeadingSoFar(size_t start, size_t end) const
    {
        const int font = m_lines[start]->opening.font;
        return font != m_body.type.font
               && std::ranges::all_of(m_lines.subspan(start, end - start),
                                      [&](const Line *line) { return line->isUniform() && line->opening.font == font; })
               && wording::captionKind(m_lines[start]->text) == wording::CaptionKind::None
               && (m_lines[end]->openingLength > 12 || m_lines[end]->isUniform());
    }

    /// That of the body if a line has it, since a run-in heading or a name in italics can fill the others.
    Type typeOf(const std::vector<const Line *> &lines) const
    {
        const auto plain =
            std::ranges::find_if(lines, [&](const Line *line) { return line->type.font == m_body.type.font; });
        return (plain != lines.end() ? *plain : lines[lines.size() / 2])->type;
    }

    Block blockOf(const Sheet &sheet, size_t start, size_t end) const
    {
        Block block{.sheet = &sheet, .lines = {m_lines.begin() + qsizetype(start), m_lines.begin() + qsizetype(end)}};
        qsizetype length = 0;
        for (const Line *line : block.lines)
            length += line->text.size() + 1;
        block.text.reserve(length);
        for (const Line *line : block.lines) {
            block.text += line->text;
            block.text += u' ';
            block.width = std::max(block.width, line->width());
        }
        block.text.chop(1);
        block.type = typeOf(block.lines);
        block.fillsLastLine = roomAfter(end - 1) < 0.2F * block.width && block.last().width() > 12 * block.type.size;
        return block;
    }

    std::span<const Line *const> m_lines;
    const BodyType &m_body;
    float m_pitch;
};

} // namespace

bool isTableRow(const Line &line)
{
    const auto isLabelled = [&] { return !line.isUniform() && wording::isProse(line.text); };
    if (line.wideGaps == 0 || (line.wideGaps == 1 && (line.text.contains(u" | ") || isLabelled())))
        return false;
    // Justified text can have wide gaps too, but then they part all of its words.
    const qsizetype digits = std::ranges::count_if(line.text, [](QChar c) { return c.isDigit(); });
    if (digits * 6 > line.text.size())
        return true;
    return line.wideGaps > 1 ? line.wideGaps + 1 < wording::wordCount(line.text) || !line.text.front().isLower()
                             : line.isUniform() && !wording::isProse(line.text);
}

Blocks blocksOf(const Sheets &sheets, const BodyType &body)
{
    Blocks blocks;
    for (const Sheet &sheet : sheets) {
        for (const Stack &stack : stacksOf(sheet, body))
            StackSplitter(stack, body).split(sheet, blocks);
    }
    return blocks;
}

} // namespace caveat::pdf
