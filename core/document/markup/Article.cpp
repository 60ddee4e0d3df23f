#include "core/document/markup/Article.h"

#include "core/document/text/Sections.h"
#include "core/document/text/Wording.h"

namespace caveat::markup {

namespace {

TextRole roleOfKind(Block::Kind kind)
{
    switch (kind) {
    case Block::Kind::Title:
    case Block::Kind::Heading:
        return TextRole::Heading;
    case Block::Kind::Caption:
        return TextRole::Caption;
    case Block::Kind::Table:
        return TextRole::Table;
    case Block::Kind::Byline:
    case Block::Kind::Note:
        return TextRole::Footnote;
    default:
        return TextRole::Body;
    }
}

void addSuperscript(Paragraph &paragraph, QStringView mark, QStringView after)
{
    // A lettered mark stays, so that a sentence has the same letters as the formatted text.
    const bool lettered = std::ranges::any_of(mark, [](QChar c) { return c.isLetter(); });
    const QString kept = lettered ? mark.trimmed().toString() : wording::superscriptText(paragraph.text, mark, after);
    if (kept.isEmpty()) {
        if (paragraph.text.endsWith(u' '))
            paragraph.text.chop(1);
        if (std::ranges::any_of(mark, [](QChar c) { return c.isDigit(); }))
            paragraph.citations.push_back(paragraph.text.size());
    }
    paragraph.text += kept;
    const bool partsWords =
        mark.endsWith(u' ') || (kept.isEmpty() && !after.isEmpty() && after.front().isLetterOrNumber());
    if (partsWords && !paragraph.text.isEmpty())
        paragraph.text += u' ';
}

} // namespace

void RichText::append(QStringView text, Format format)
{
    for (QChar character : text) {
        if (character.isSpace()) {
            if (m_runs.isEmpty() || m_runs.constLast().text.endsWith(u' '))
                continue;
            character = u' ';
        } else if (character == u'\u2010' || character == u'\u2011') {
            character = u'-';
        } else if (character.category() == QChar::Other_Format || character.category() == QChar::Other_Control) {
            continue;
        }
        if (m_runs.isEmpty() || (m_runs.constLast().format != format && character != u' '))
            m_runs.append({{}, format});
        m_runs.last().text += character;
    }
}

void RichText::append(const RichText &other)
{
    for (const Run &run : other.m_runs)
        append(run.text, run.format);
}

Paragraph RichText::plain() const
{
    Paragraph paragraph;
    bool inOpening = true;
    for (qsizetype i = 0; i < m_runs.size(); ++i) {
        const auto &[text, format] = m_runs[i];
        if (format.script == Script::Superscript)
            addSuperscript(paragraph, text,
                           i + 1 < m_runs.size() && !text.endsWith(u' ') ? m_runs[i + 1].text : QStringView());
        else
            paragraph.text += text;
        inOpening = inOpening && (format.bold || format.italic || format.script != Script::Normal);
        if (inOpening)
            paragraph.emphasisLength = paragraph.text.size();
    }
    if (paragraph.text.endsWith(u' '))
        paragraph.text.chop(1);
    return paragraph;
}

RichText textOfRow(const Row &row)
{
    RichText text;
    for (const Cell &cell : row) {
        text.append(cell.text);
        text.append(u" ", {});
    }
    return text;
}

Paragraphs paragraphsOf(const Article &article)
{
    Paragraphs paragraphs;
    for (const Block &block : article.blocks) {
        const auto add = [&](const RichText &text) {
            Paragraph paragraph = text.plain();
            paragraph.role = roleOfKind(block.kind);
            paragraph.level = block.level;
            paragraph.section = block.section;
            if (!paragraph.text.isEmpty())
                paragraphs.push_back(std::move(paragraph));
        };
        add(block.text);
        for (const Row &row : block.rows)
            add(textOfRow(row));
    }
    findSections(paragraphs);
    return paragraphs;
}

} // namespace caveat::markup
