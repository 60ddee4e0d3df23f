#include "core/document/pdf/Roles.h"

#include "core/document/text/Headings.h"
#include "core/document/text/Wording.h"

namespace caveat::pdf {

namespace {

using wording::CaptionKind;

class RoleFinder
{
public:
    RoleFinder(Blocks &blocks, const BodyType &body) : m_blocks(blocks), m_body(body), m_flow(body.type) {}

    void run()
    {
        for (size_t i = 0; i < m_blocks.size(); ++i) {
            Block &block = m_blocks[i];
            if (i > 0 && block.sheet != m_blocks[i - 1].sheet)
                m_inTable = m_inTable && !block.type.sameSize(m_flow);
            block.role = roleOf(i);
            follow(i);
        }
    }

private:
    bool isRunningText(const Block &block) const
    {
        return !isTableRow(block.first())
               && (wording::isProse(block.text) || (block.lines.size() > 1 && fillsColumn(block)));
    }

    bool fillsColumn(const Block &block) const
    {
        return block.width > std::min(0.8F * m_body.width, 0.36F * block.sheet->width);
    }
    bool isSmall(const Type &type) const { return type.size < m_body.type.size && !type.sameSize(m_body.type); }
    bool isLarge(const Type &type) const { return type.size > m_body.type.size && !type.sameSize(m_body.type); }
    bool isInFlow(const Type &type) const { return type.sameSize(m_body.type) || type.sameSize(m_flow); }

    bool standsOut(const Block &block) const
    {
        const bool uniform = std::ranges::all_of(block.lines, &Line::isUniform);
        const bool otherFont = uniform && block.type.font != m_body.type.font && block.type.font != m_flow.font;
        const bool ends = wording::endsSentence(block.text);
        return (isLarge(block.type) && !ends)
               || (otherFont && (block.type.bold || !ends) && block.type.size > 0.72F * m_body.type.size)
               || (!ends && !isSmall(block.type)
                   && (wording::isAllCapitals(block.text)
                       || (wording::numberingDepth(block.text) > 1 && !block.fillsLastLine)));
    }

    bool mayBeHeading(const Block &block) const
    {
        const bool isListed = wording::startsListItem(block.text) && block.text.count(u',') > 1;
        if (block.text.size() > 8 && block.text[1] == u' ' && isNamedHeading(block))
            return true; // "a b s t r a c t"
        if (isListed || block.lines.size() > 3 || !wording::hasHeadingShape(block.text)
            || wording::captionKind(block.text) != CaptionKind::None)
            return false;
        return isNamedHeading(block) || (!isTableRow(block.first()) && standsOut(block));
    }

    static bool isNamedHeading(const Block &block)
    {
        const bool brief = wording::lettersOf(block.text).size() < 30 && !block.text.chopped(1).contains(u':');
        return brief && block.first().isUniform() && headingKind(block.text) != HeadingKind::Other
               && (!block.text.endsWith(u'.') || block.type.bold);
    }

    /// A heading leads to text; the header of a table and the labels of a figure do not.
    bool isHeading(size_t i) const
    {
        const Block &block = m_blocks[i];
        if (!mayBeHeading(block))
            return isPlainHeading(i);
        if (i + 1 < m_blocks.size() && m_blocks[i + 1].type.matches(block.type)
            && m_blocks[i + 1].text.front().isLower() && !isNamedHeading(block))
            return false;
        const HeadingKind kind = isNamedHeading(block) ? headingKind(block.text) : HeadingKind::Other;
        if (kind == HeadingKind::Front && isSmall(block.type))
            return false; // "Corresponding author", at the foot of the first page
        const bool major = kind >= HeadingKind::Introduction || kind == HeadingKind::Abstract;
        if (major && (!m_inTable || isLarge(block.type) || kind == HeadingKind::References)
            && (!isSmall(block.type) || kind >= HeadingKind::Statement))
            return true;
        for (size_t next = i + 1; next < std::min(i + 4, m_blocks.size()); ++next) {
            const Block &below = m_blocks[next];
            if (mayBeHeading(below))
                continue;
            if (!isRunningText(below) || wording::captionKind(below.text) != CaptionKind::None)
                return false;
            if (kind == HeadingKind::Other
                && (block.type.size < 0.85F * below.type.size
                    || (isSmall(block.type) && !isJustAbove(block, m_blocks[i + 1]))))
                return false;
            return !m_inTable || resumesText(below);
        }
        return false;
    }

    /// A heading in the type of the text shows only by standing alone above a paragraph.
    bool isPlainHeading(size_t i) const
    {
        if (i == 0 || i + 1 == m_blocks.size() || m_blocks[i].sheet->pageIndex == 0)
            return false;
        const Block &above = m_blocks[i - 1];
        const Block &block = m_blocks[i];
        const Block &below = m_blocks[i + 1];
        const bool alone = block.lines.size() == 1 && !block.fillsLastLine && block.text.back().isLetter()
                           && wording::wordCount(block.text) <= 10 && !isTableRow(block.first())
                           && wording::hasHeadingShape(block.text) && !wording::startsListItem(block.text);
        return alone && (above.role != TextRole::Body || wording::endsSentence(above.text))
               && isJustAbove(block, below, std::max(2.6F, 1.6F * m_body.pitch / m_body.type.size))
               && below.lines.size() > 1 && below.text.front().isUpper() && wording::isProse(below.text)
               && fillsColumn(below) && block.type.size > 0.96F * below.type.size
               && (above.role == TextRole::Heading || resumesText(below));
    }

    bool resumesText(const Block &block) const
    {
        return isInFlow(block.type) && (block.type.font == m_flow.font || block.type.font == m_body.type.font)
               && fillsColumn(block) && isRunningText(block);
    }

    static bool isJustAbove(const Block &upper, const Block &lower, float ems = 2.6F)
    {
        const float pitch = lower.first().baseline - upper.last().baseline;
        return upper.sheet == lower.sheet && pitch > 0 && pitch < ems * lower.type.size
               && lower.first().left < upper.last().right + 2 * lower.type.size
               && lower.first().right > upper.last().left;
    }

    bool continuesCaption(size_t i) const
    {
        const Block &block = m_blocks[i];
        if (i == 0 || m_blocks[i - 1].role != TextRole::Caption || isTableRow(block.first()))
            return false;
        const Block &caption = m_blocks[i - 1];
        if (caption.lines.size() == 1 && wording::lettersOf(caption.text).size() <= 6 && block.sheet == caption.sheet)
            return !block.type.matches(m_body.type) || block.lines.size() <= 2; // "Table 1" has a line to itself
        if (block.type.matches(m_body.type) || block.sheet != caption.sheet || !wording::isProse(block.text))
            return false;
        const bool inNextColumn = std::abs(block.last().baseline - caption.last().baseline) < 2 * block.type.size;
        return (isJustAbove(caption, block) && !m_inTable && !isLarge(block.type)
                && block.type.size < 1.04F * caption.type.size && block.type.bold <= caption.type.bold
                && !mayBeHeading(block))
               || (inNextColumn && block.type.sameSize(caption.type));
    }

    bool isCaption(size_t i) const
    {
        const Block &block = m_blocks[i];
        if (wording::captionKind(block.text) == CaptionKind::None)
            return continuesCaption(i);
        // A column may open with the end of "as shown in / Figure 2. The..."
        const bool plain = block.first().isUniform() && block.type.matches(m_body.type);
        return !(plain && i > 0 && m_blocks[i - 1].role == TextRole::Body && m_blocks[i - 1].fillsLastLine
                 && m_blocks[i - 1].text.endsWith(u" in"));
    }

    TextRole roleOf(size_t i) const
    {
        const Block &block = m_blocks[i];
        if (isCaption(i))
            return TextRole::Caption;
        if (isHeading(i))
            return TextRole::Heading;
        if (isTableRow(block.first()))
            return TextRole::Table;
        const bool running = isRunningText(block);
        if (m_inTable && !resumesText(block))
            return running && fillsColumn(block) ? TextRole::Footnote : TextRole::Table;
        if (i > 0 && m_blocks[i - 1].role == TextRole::Heading)
            return isSideBar(block) ? TextRole::Footnote : TextRole::Body;
        const bool inTextFont = block.type.font == m_body.type.font || block.type.font == m_flow.font;
        if (isInFlow(block.type) ? (running || inTextFont) : (isLarge(block.type) && running))
            return TextRole::Body;
        const bool onFirstPage = block.sheet == m_blocks.front().sheet;
        if (onFirstPage && wording::isProse(block.text) && block.width > 0.45F * block.sheet->width
            && block.lines.size() > 4 && block.type.size > 0.8F * m_body.type.size)
            return TextRole::Body; // an abstract in smaller type
        return (running && (fillsColumn(block) || block.sheet->pageIndex < 2)) || onFirstPage ? TextRole::Footnote
                                                                                              : TextRole::Table;
    }

    bool isSideBar(const Block &block) const
    {
        return block.sheet->pageIndex < 2 && isSmall(block.type) && block.lines.size() > 1 && !fillsColumn(block);
    }

    void follow(size_t i)
    {
        const Block &block = m_blocks[i];
        if (block.role == TextRole::Caption) {
            if (const CaptionKind kind = wording::captionKind(block.text); kind != CaptionKind::None)
                m_inTable = kind == CaptionKind::Table;
        } else if (block.role == TextRole::Heading || block.role == TextRole::Body) {
            m_inTable = false;
        }
        if (block.role != TextRole::Body || i == 0)
            return;
        const Block &above = m_blocks[i - 1];
        // What stands out on a title page is seldom a heading.
        if (above.role == TextRole::Heading && (block.sheet->pageIndex > 0 || isNamedHeading(above)))
            m_flow = block.type;
    }

    Blocks &m_blocks;
    const BodyType &m_body;
    Type m_flow; ///< of the text under the latest heading: methods and statements are often set smaller
    bool m_inTable = false;
};

bool isScrap(const Block &block)
{
    const qsizetype letters =
        std::ranges::count_if(QStringView(block.text).left(200), [](QChar c) { return c.isLetter(); });
    if (block.role == TextRole::Body)
        return letters == 0 && !wording::endsSentence(block.text);
    return letters < 3 && block.role != TextRole::Caption && !(isTableRow(block.first()) && block.text.contains(u'('));
}

} // namespace

void findRoles(Blocks &blocks, const BodyType &body)
{
    RoleFinder(blocks, body).run();
    std::erase_if(blocks, isScrap);
}

} // namespace caveat::pdf
