#include "core/document/pdf/Flow.h"

#include "core/document/pdf/Hyphenation.h"
#include "core/document/text/Headings.h"
#include "core/document/text/Wording.h"

namespace caveat::pdf {

namespace {

/// Whole pages of tables and figures can interrupt a sentence.
constexpr int mostPagesSkipped = 6;

/// How far a paragraph opens in a font other than its own.
qsizetype emphasisLengthOf(const Block &block)
{
    const int font = block.first().opening.font;
    qsizetype length = 0;
    for (const Line *line : block.lines) {
        if (line->opening.font != font)
            return length;
        length += line->openingLength;
        if (!line->isUniform())
            return font != block.type.font || block.lines.size() <= 2 ? length : 0;
        ++length;
    }
    return 0;
}

bool isSplitWord(const Block &block)
{
    return block.text.endsWith(u'-') || block.text.endsWith(u'\u00AD');
}

bool continuesText(const Block &before, const Block &block)
{
    if (!before.type.sameSize(block.type) || block.sheet->pageIndex - before.sheet->pageIndex > mostPagesSkipped)
        return false;
    if (before.role == TextRole::Footnote && before.lines.size() == 1 && !wording::isProse(before.text))
        return false;
    if (block.text.front().isLower())
        return !wording::endsSentence(before.text) || before.text.endsWith(u"etc.");
    const bool opensAfresh = wording::startsListItem(block.text) || labelLength(block.text) > 0
                             || (block.first().opening.bold && !before.type.bold && block.first().openingLength > 10);
    return !wording::endsSentence(before.text) && !opensAfresh && before.type.font == block.type.font
           && (before.fillsLastLine || isSplitWord(before));
}

/// The type of the headings of the main sections, which tells them from subheadings.
const Block *mainHeadingOf(const Blocks &blocks)
{
    const Block *found = nullptr;
    for (const Block &block : blocks) {
        const HeadingKind kind = block.role == TextRole::Heading ? headingKind(block.text) : HeadingKind::Other;
        if (kind >= HeadingKind::Introduction && kind <= HeadingKind::Conclusion
            && (!found || block.type.size > found->type.size))
            found = &block;
    }
    return found;
}

int levelOf(const Block &heading, const Block *main)
{
    if (const int depth = wording::numberingDepth(heading.text))
        return depth;
    if (!main)
        return 0;
    return heading.type.matches(main->type)
                   && wording::isAllCapitals(heading.text) == wording::isAllCapitals(main->text)
               ? 1
               : 2;
}

class FlowJoiner
{
public:
    FlowJoiner(const Blocks &blocks, const Hyphenation &hyphenation)
        : m_hyphenation(hyphenation), m_mainHeading(mainHeadingOf(blocks))
    {
    }

    void add(const Block &block)
    {
        auto end = std::find_if(m_ends.rbegin(), m_ends.rend(), [&](const End &end) { return continues(end, block); });
        const size_t index = end != m_ends.rend() ? end->paragraph : m_paragraphs.size();
        if (index == m_paragraphs.size()) {
            m_paragraphs.push_back({.role = block.role,
                                    .level = block.role == TextRole::Heading ? levelOf(block, m_mainHeading) : 0,
                                    .emphasisLength = emphasisLengthOf(block),
                                    .typeSize = block.type.size});
            m_paragraphs.back().text.reserve(block.text.size());
        }
        for (const Line *line : block.lines)
            appendLine(m_paragraphs[index], *line, *block.sheet, m_hyphenation);

        // Text goes on only from the latest paragraph of its kind and size.
        std::erase_if(m_ends, [&](const End &other) {
            return other.paragraph == index || block.sheet->pageIndex - other.block->sheet->pageIndex > mostPagesSkipped
                   || (other.block->role == block.role && other.block->type.matches(block.type));
        });
        if (block.role == TextRole::Heading) {
            for (End &other : m_ends)
                other.headingSince = true;
        } else if (block.role != TextRole::Table) {
            if (m_ends.size() == mostEnds)
                m_ends.erase(
                    std::ranges::min_element(m_ends, {}, [](const End &other) { return other.block->lines.size(); }));
            m_ends.push_back({index, &block});
        }
        m_previous = &block;
    }

    Paragraphs take() { return std::move(m_paragraphs); }

private:
    static constexpr size_t mostEnds = 16;

    /// The last block so far of a paragraph that may go on.
    struct End
    {
        size_t paragraph;
        const Block *block;
        bool headingSince = false;
    };

    bool continues(const End &end, const Block &block) const
    {
        const Block &before = *end.block;
        if (m_previous->role == TextRole::Heading && m_previous->sheet == block.sheet
            && m_previous->last().baseline < block.first().baseline)
            return false;
        if (block.role == TextRole::Heading || isTableRow(block.first())
            || (block.role == TextRole::Caption && wording::captionKind(block.text) != wording::CaptionKind::None))
            return false;
        if (before.role == TextRole::Caption && &before == m_previous && block.role == TextRole::Caption)
            return !wording::endsSentence(before.text);
        // Past a heading, which may be that of a box, only a small letter shows that the sentence goes on.
        const bool isSure = block.text.front().isLower() && before.fillsLastLine && before.type.matches(block.type);
        // A long caption goes on in the next column.
        if (before.role == TextRole::Caption)
            return before.sheet == block.sheet && block.role != TextRole::Body
                   && block.first().left > before.first().right && block.first().baseline <= before.last().baseline + 1
                   && before.fillsLastLine && continuesText(before, block);
        if (before.role != block.role)
            return isSure && block.role != TextRole::Caption && continuesText(before, block);
        const bool near = block.role == TextRole::Body || &before == m_previous;
        return ((near && !end.headingSince) || isSure) && continuesText(before, block);
    }

    const Hyphenation &m_hyphenation;
    const Block *m_mainHeading;
    const Block *m_previous = nullptr;
    Paragraphs m_paragraphs;
    std::vector<End> m_ends;
};

} // namespace

void appendLine(Paragraph &paragraph, const Line &line, const Sheet &sheet, const Hyphenation &hyphenation)
{
    QString &text = paragraph.text;
    if (!text.isEmpty()) {
        const LineJoin join = hyphenation.join(QStringView(text).right(200), line.text);
        if (join == LineJoin::Space)
            text += u' ';
        else if (join == LineJoin::DropHyphen)
            text.chop(1);
        // The emphasis was measured with a space after each line.
        if (join != LineJoin::Space && paragraph.emphasisLength > text.size())
            paragraph.emphasisLength -= join == LineJoin::Close ? 1 : 2;
    }
    PrintedLine printed{text.size(), sheet.pageIndex,           sheet.quarterTurns,
                        line.number, line.top() / sheet.height, line.bottom() / sheet.height,
                        line.edges};
    for (float &edge : printed.edges)
        edge /= sheet.width;
    paragraph.lines.push_back(std::move(printed));
    for (const qsizetype citation : line.citations)
        paragraph.citations.push_back(text.size() + citation);
    text += line.text;
}

Paragraphs paragraphsOf(const Blocks &blocks, const Hyphenation &hyphenation)
{
    FlowJoiner joiner(blocks, hyphenation);
    for (const Block &block : blocks)
        joiner.add(block);
    return joiner.take();
}

} // namespace caveat::pdf
