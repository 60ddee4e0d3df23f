#include "core/document/markup/Jats.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/markup/Xml.h"
#include "core/document/text/Headings.h"
#include "core/document/text/Wording.h"

#include <map>

namespace caveat::markup {

namespace {

using wording::isOneOf;

bool isFloat(const XmlNode &node)
{
    return isOneOf(node.name, {u"fig", u"fig-group", u"table-wrap", u"table-wrap-group", u"boxed-text",
                               u"supplementary-material", u"fn"});
}

/// Elements that may stand inside a paragraph, but are shown after it.
bool isNestedBlock(const XmlNode &node)
{
    return isFloat(node) || isOneOf(node.name, {u"list", u"def-list", u"disp-quote"});
}

void appendJats(RichText &text, const XmlNode &node, Format format, bool withBlocks)
{
    // A formula in TeX comes with a preamble, and nearly always with the same in MathML.
    if (isOneOf(node.name, {u"tex-math", u"annotation", u"alt-text", u"object-id", u"institution-id", u"contrib-id"}))
        return;
    format.bold = format.bold || node.name == u"bold";
    format.italic = format.italic || node.name == u"italic";
    if (node.name == u"sup" || node.name == u"sub")
        format.script = node.name == u"sup" ? Script::Superscript : Script::Subscript;
    const bool apart = isOneOf(node.name, {u"p", u"break", u"label", u"title", u"disp-formula", u"list-item", u"term",
                                           u"surname", u"given-names", u"addr-line", u"pub-id"});
    if (apart)
        text.append(u" ", format);
    text.append(node.text, format);
    for (const XmlNode &child : node.children) {
        if (withBlocks || !isNestedBlock(child))
            appendJats(text, child, format, withBlocks);
    }
    if (apart && !isOneOf(node.name, {u"surname", u"given-names", u"addr-line", u"pub-id"}))
        text.append(u" ", format);
}

/// Some publishers leave it to their style sheets to raise a citation that follows a word: "shown<xref>12</xref>".
void raiseBareCitations(XmlNode &node)
{
    QChar before = u' ';
    bool raising = false;
    for (size_t i = 0; i < node.children.size(); ++i) {
        XmlNode &child = node.children[i];
        const QString text = child.name.isEmpty() || child.name == u"xref" ? child.allText() : QString();
        const bool cites = child.name == u"xref" && child.attribute(u"ref-type") == u"bibr" && !text.isEmpty()
                           && text.front().isDigit();
        const bool links = raising && text.size() == 1 && QStringView(u",–-").contains(text.front())
                           && i + 1 < node.children.size() && node.children[i + 1].name == u"xref";
        raising = links
                  || (cites
                      && (raising || before.isLetter()
                          || (i > 0 && node.children[i - 1].name.isEmpty() && node.children[i - 1].text.size() > 2
                              && QStringView(u".,;)").contains(before))));
        before = text.isEmpty() ? u' ' : text.back();
        if (raising)
            child = XmlNode{.name = u"sup"_s, .text = text};
        else
            raiseBareCitations(child);
    }
}

RichText jatsText(const XmlNode &node, Format format = {})
{
    RichText text;
    appendJats(text, node, format, true);
    return text;
}

QString plainText(const XmlNode &node)
{
    return jatsText(node).plain().text;
}

/// For elements that list fields and leave the punctuation to a style sheet.
void appendFields(RichText &text, const XmlNode &node, QStringView separator)
{
    for (const XmlNode &field : node.children) {
        if (field.name == u"person-group") {
            appendFields(text, field, u", ");
        } else if (const RichText value = jatsText(field); !value.isEmpty()) {
            if (!text.isEmpty())
                text.append(
                    field.name == u"lpage"
                        ? u"–"
                        : (wording::endsSentence(text.runs().last().text) && separator == u". " ? u" " : separator),
                    {});
            text.append(value.plain().text, {.italic = field.name == u"source"});
        }
    }
}

QStringList jatsAuthors(const XmlNode &meta)
{
    QStringList authors;
    for (const XmlNode &group : meta.children) {
        for (const XmlNode &person : group.children) {
            if (person.name != u"contrib" || !isOneOf(person.attribute(u"contrib-type"), {u"author", u""})
                || group.attribute(u"content-type") == u"editor")
                continue;
            const XmlNode &collaboration = person[u"collab"];
            const QString name = collaboration.children.empty() ? plainText(person.find(u"given-names")) + u' '
                                                                      + plainText(person.find(u"surname"))
                                                                : plainText(collaboration.children.front());
            authors << (name.trimmed().isEmpty() ? plainText(person[u"string-name"]) : name.trimmed());
        }
    }
    authors.removeAll(QString());
    return authors;
}

Citation jatsCitation(const XmlNode &front)
{
    const XmlNode &meta = front[u"article-meta"];
    Citation citation{.title = plainText(meta[u"title-group"][u"article-title"]),
                      .authors = jatsAuthors(meta),
                      .journal = plainText(front[u"journal-meta"].find(u"journal-title"))};
    if (const QString subtitle = plainText(meta[u"title-group"][u"subtitle"]); !subtitle.isEmpty())
        citation.title +=
            (wording::endsSentence(citation.title) || citation.title.endsWith(u':') ? u" "_s : u": "_s) + subtitle;
    for (const XmlNode &field : meta.children) {
        if (field.name == u"article-id" && field.attribute(u"pub-id-type") == u"doi" && citation.doi.isEmpty())
            citation.doi = plainText(field);
        const int year = field.name == u"pub-date" ? plainText(field[u"year"]).toInt() : 0;
        if (year > 0)
            citation.year = std::min(year, citation.year.value_or(year));
    }
    return citation;
}

class JatsReader
{
public:
    Article read(const XmlNode &article)
    {
        m_article.citation = jatsCitation(article[u"front"]);
        readFront(article[u"front"]);
        m_section.reset();
        readChildren(article[u"body"], 1);
        for (const XmlNode &part : article[u"back"].children)
            readBackMatter(part);
        readNotes(article[u"front"]);
        m_section = SectionKind::Unknown;
        readChildren(article[u"floats-group"], 1);
        return std::move(m_article);
    }

private:
    void add(Block::Kind kind, RichText text, int level = 0)
    {
        if (!text.isEmpty())
            m_article.blocks.append({kind, std::move(text), level, m_section});
    }

    void readFront(const XmlNode &front)
    {
        const Citation &citation = m_article.citation;
        m_section = SectionKind::Front;
        add(Block::Kind::Title, RichText(citation.title));
        add(Block::Kind::Byline, RichText(citation.authors.join(u", ")));
        QStringList source{citation.journal, citation.year ? QString::number(*citation.year) : QString(), citation.doi};
        source.removeAll(QString());
        add(Block::Kind::Note, RichText(source.join(u" · ")));

        m_section = SectionKind::Abstract;
        for (const XmlNode &part : front[u"article-meta"].children) {
            if (part.name != u"abstract")
                continue;
            if (part[u"title"].isNull() && part.attribute(u"abstract-type").isEmpty())
                add(Block::Kind::Heading, RichText(u"Abstract"), 1);
            readSection(part, 1);
        }
    }

    /// Some journals put their statements on data, funding and interests in the front matter.
    void readNotes(const XmlNode &front)
    {
        m_section = SectionKind::Statements;
        const XmlNode &meta = front[u"article-meta"];
        for (const XmlNode &note : meta[u"author-notes"].children) {
            if (note.name == u"fn")
                readSection(note, 2);
        }
        add(Block::Kind::Paragraph, jatsText(meta[u"funding-group"][u"funding-statement"]));
        for (const XmlNode &entry : meta[u"custom-meta-group"].children) {
            if (headingKind(plainText(entry[u"meta-name"])) == HeadingKind::Statement && front[u"notes"].isNull()) {
                add(Block::Kind::Heading, jatsText(entry[u"meta-name"]), 2);
                add(Block::Kind::Paragraph, jatsText(entry[u"meta-value"]));
            }
        }
        for (const XmlNode &notes : front.children) {
            if (notes.name == u"notes")
                readSection(notes, 2);
        }
    }

    void readBackMatter(const XmlNode &part)
    {
        const HeadingKind kind = headingKind(plainText(part[u"title"]));
        const bool isAppendix = part.name == u"app-group" || part.name == u"app" || kind == HeadingKind::Supplement;
        m_section = isAppendix ? SectionKind::Supplement : SectionKind::Statements;
        if (kind == HeadingKind::Methods)
            m_section = SectionKind::Methods;
        readBlock(part, 1);
    }

    void readSection(const XmlNode &section, int level)
    {
        if (!section[u"title"].isNull()) {
            RichText heading = jatsText(section[u"label"]);
            heading.append(jatsText(section[u"title"]));
            add(Block::Kind::Heading, heading, level);
        }
        readChildren(section, section[u"title"].isNull() && section.name != u"abstract" ? level : level + 1);
    }

    void readChildren(const XmlNode &parent, int level)
    {
        for (const XmlNode &child : parent.children)
            readBlock(child, level);
    }

    void readBlock(const XmlNode &node, int level)
    {
        if (node.name == u"p" || node.name == u"disp-formula" || node.name == u"preformat" || node.name == u"def-item")
            readParagraph(node, Block::Kind::Paragraph, {});
        else if (node.name == u"list")
            readList(node);
        else if (node.name == u"ref-list")
            readReferences(node, level);
        else if (isFloat(node) && node.name != u"fn")
            readFloat(node);
        else if (!isOneOf(node.name, {u"", u"title", u"label", u"caption", u"sec-meta", u"kwd-group", u"permissions"}))
            readSection(node, level);
    }

    void readParagraph(const XmlNode &paragraph, Block::Kind kind, RichText text)
    {
        appendJats(text, paragraph, {}, false);
        add(kind, std::move(text));
        readNestedBlocks(paragraph);
    }

    void readNestedBlocks(const XmlNode &parent)
    {
        for (const XmlNode &child : parent.children) {
            if (isNestedBlock(child))
                readBlock(child, 3);
            else
                readNestedBlocks(child);
        }
    }

    void readList(const XmlNode &list)
    {
        int number = 0;
        for (const XmlNode &item : list.children) {
            if (item.name != u"list-item")
                continue;
            const QString marker =
                list.attribute(u"list-type") == u"order" ? QString::number(++number) + u". "_s : u"• "_s;
            readParagraph(item, Block::Kind::ListItem, RichText(item[u"label"].isNull() ? marker : QString()));
        }
    }

    void readFloat(const XmlNode &node)
    {
        RichText caption = jatsText(node[u"label"], {.bold = true});
        for (const XmlNode &part : node[u"caption"].children) {
            caption.append(jatsText(part, {.bold = part.name == u"title"}));
            if (part.name == u"title" && !wording::endsSentence(plainText(part)))
                add(Block::Kind::Caption, std::exchange(caption, {}));
        }
        add(Block::Kind::Caption, caption);
        for (const XmlNode &part : node.children) {
            if (part.name == u"table" || part.name == u"alternatives")
                readTable(part.name == u"table" ? part : part[u"table"]);
            else if (part.name == u"table-wrap-foot")
                readTableNotes(part);
            else if (part.name == u"media")
                readFloat(part);
            else
                readBlock(part, 3);
        }
    }

    void readTableNotes(const XmlNode &notes)
    {
        for (const XmlNode &note : notes.children) {
            if (note.name == u"fn-group")
                readTableNotes(note);
            else
                add(Block::Kind::Note, jatsText(note));
        }
    }

    void readTable(const XmlNode &table)
    {
        Block block{.kind = Block::Kind::Table, .section = m_section};
        std::map<int, qsizetype> coveredUntil;
        const auto addRow = [&](const XmlNode &row, bool inHead) {
            if (row.name == u"tr")
                block.rows << rowOf(row, inHead, block.rows.size(), coveredUntil);
        };
        for (const XmlNode &part : table.children) {
            addRow(part, false);
            for (const XmlNode &row : part.children)
                addRow(row, part.name == u"thead");
        }
        if (!block.rows.isEmpty())
            m_article.blocks << block;
    }

    /// A cell that spans rows leaves empty cells below it, so that the others keep their columns.
    static Row rowOf(const XmlNode &row, bool inHead, qsizetype index, std::map<int, qsizetype> &coveredUntil)
    {
        Row cells;
        int column = 0;
        for (const XmlNode &cell : row.children) {
            if (cell.name != u"td" && cell.name != u"th")
                continue;
            for (; column < mostColumns && coveredUntil[column] > index; ++column)
                cells.append(Cell{.isHeader = inHead});
            cells.append({jatsText(cell), std::clamp(cell.attribute(u"colspan").toInt(), 1, mostColumns),
                          inHead || cell.name == u"th"});
            for (const int end = std::min(column + cells.last().columns, mostColumns); column < end; ++column)
                coveredUntil[column] = index + cell.attribute(u"rowspan").toInt();
        }
        return cells;
    }

    void readReferences(const XmlNode &list, int level)
    {
        const auto outer = std::exchange(m_section, SectionKind::References);
        const bool titled = !m_article.blocks.isEmpty()
                            && headingKind(m_article.blocks.last().text.plain().text) == HeadingKind::References;
        if (!titled)
            add(Block::Kind::Heading, list[u"title"].isNull() ? RichText(u"References") : jatsText(list[u"title"]),
                level);
        for (const XmlNode &entry : list.children) {
            if (entry.name == u"ref-list")
                readReferences(entry, level + 1);
            if (entry.name != u"ref")
                continue;
            RichText details = jatsText(entry.find(u"mixed-citation"));
            for (const QStringView name : {u"element-citation", u"citation", u"nlm-citation", u"note"}) {
                if (details.isEmpty())
                    appendFields(details, entry.find(name), u". ");
            }
            RichText text = jatsText(entry[u"label"]);
            text.append(details);
            add(Block::Kind::Reference, text);
        }
        m_section = outer;
    }

    Article m_article;
    std::optional<SectionKind> m_section;
};

} // namespace

Expected<Article> readJats(const SourceFile &file)
{
    return parseXml(file.name, file.bytes).and_then([&](XmlNode root) -> Expected<Article> {
        raiseBareCitations(root);
        if (std::ranges::count(root.children, u"article"_s, &XmlNode::name) > 1)
            return failure(Tr::tr("%1 holds several articles. Save each in a file of its own.").arg(file.name));
        const XmlNode &article = root.name == u"article" ? root : root[u"article"];
        if (article[u"front"].isNull() && article[u"body"].isNull())
            return failure(Tr::tr("%1 is XML, but is not a JATS article.").arg(file.name));
        return JatsReader().read(article);
    });
}

} // namespace caveat::markup
