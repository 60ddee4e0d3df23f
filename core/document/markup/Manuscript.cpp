#include "core/document/markup/Manuscript.h"

#include "core/document/text/Headings.h"
#include "core/document/text/Imprint.h"
#include "core/document/text/Wording.h"

#include <span>

namespace caveat::markup {

namespace {

constexpr qsizetype blocksOfTitlePage = 12;

bool isEmphasised(const Paragraph &plain)
{
    // The colon after a heading is often left out of its bold type.
    return plain.emphasisLength > 0 && plain.emphasisLength >= plain.text.size() - 1;
}

void refineKind(Block &block)
{
    const Paragraph plain = block.text.plain();
    const bool isText = block.kind == Block::Kind::Paragraph || block.kind == Block::Kind::ListItem;
    if (block.kind == Block::Kind::Heading && plain.text.size() > 250) {
        block = {.text = block.text};
    } else if ((isText || block.kind == Block::Kind::Heading)
               && wording::captionKind(plain.text) != wording::CaptionKind::None) {
        block.kind = Block::Kind::Caption;
    } else if (isText && wording::hasHeadingShape(plain.text)) {
        const HeadingKind kind = headingKind(plain.text);
        const bool ends = wording::endsSentence(plain.text);
        const bool named = kind != HeadingKind::Other && wording::wordCount(plain.text) <= 4 && !ends
                           && !plain.text.chopped(1).contains(u':');
        const bool plainlyHeads =
            block.kind == Block::Kind::Paragraph && !ends
            && (named || wording::isAllCapitals(plain.text) || wording::numberingDepth(plain.text) > 1);
        if (isEmphasised(plain) || plainlyHeads) {
            block.kind = Block::Kind::Heading;
            block.level = kind >= HeadingKind::Introduction || kind == HeadingKind::Abstract
                              ? 1
                              : wording::numberingDepth(plain.text);
        }
    }
}

Block *titleBlockOf(QList<Block> &blocks)
{
    const auto end = blocks.begin() + std::min(blocks.size(), blocksOfTitlePage);
    for (const bool styled : {true, false}) {
        for (auto block = blocks.begin(); block != end; ++block) {
            const QString text = block->text.plain().text;
            const qsizetype words = wording::wordCount(tidyTitle(text));
            const HeadingKind kind = headingKind(text);
            if (kind == HeadingKind::Abstract || (kind == HeadingKind::Introduction))
                break;
            const bool fits = block->kind == Block::Kind::Title
                              || (!styled && words >= 4 && words <= 50 && block->kind != Block::Kind::Caption
                                  && (block->kind == Block::Kind::Heading || !text.endsWith(u'.')));
            if (fits && words > 0 && !isBanner(text) && wording::lettersOf(text) != u"titlepage")
                return &*block;
        }
    }
    return nullptr;
}

/// The first paragraphs of names near the title.
QStringList takeByline(std::span<Block> afterTitle)
{
    QStringList authors;
    for (size_t i = 0; i < afterTitle.size() && afterTitle[i].level == 0; ++i) {
        const QStringList names = authorsIn(afterTitle[i].text.plain().text);
        if (names.isEmpty() && (!authors.isEmpty() || i == 3))
            break;
        if (!names.isEmpty())
            afterTitle[i].kind = Block::Kind::Byline;
        authors << names;
        if (names.size() > 1)
            break;
    }
    return authors;
}

} // namespace

Article articleFromManuscript(QList<Block> blocks)
{
    for (Block &block : blocks)
        refineKind(block);

    Citation citation;
    if (Block *title = titleBlockOf(blocks)) {
        title->kind = Block::Kind::Title;
        citation.title = tidyTitle(title->text.plain().text);
        citation.authors = takeByline({title + 1, blocks.data() + blocks.size()});
    }
    return {citation, std::move(blocks)};
}

} // namespace caveat::markup
