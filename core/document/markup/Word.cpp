#include "core/document/markup/Word.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/markup/Manuscript.h"
#include "core/document/markup/Package.h"
#include "core/document/markup/WordStyles.h"
#include "core/document/text/Wording.h"

#include <QDir>
#include <QSet>

namespace caveat::markup {

namespace {

using wording::isOneOf;

struct Relationship
{
    QString type;
    QString part;
};
using Relationships = QHash<QString, Relationship>;

Expected<XmlNode> xmlPart(const Package &package, const QString &fileName, const QString &part)
{
    return package.part(part).and_then(
        [&](const QByteArray &bytes) { return bytes.isEmpty() ? XmlNode() : parseXml(fileName, bytes); });
}

/// The parts that `source` refers to, by id. Links to anything outside the file are left out.
Relationships relationshipsOf(const Package &package, const QString &source)
{
    const QString folder = source.left(source.lastIndexOf(u'/') + 1);
    const XmlNode list =
        xmlPart(package, {}, folder + u"_rels/"_s + source.sliced(folder.size()) + u".rels"_s).value_or(XmlNode());
    Relationships relationships;
    for (const XmlNode &link : list.children) {
        const QString target = link.attribute(u"Target");
        if (!target.isEmpty() && link.attribute(u"TargetMode") != u"External") {
            relationships.insert(link.attribute(u"Id"),
                                 {link.attribute(u"Type").section(u'/', -1),
                                  target.startsWith(u'/') ? target.sliced(1) : QDir::cleanPath(folder + target)});
        }
    }
    return relationships;
}

QString partOfType(const Relationships &relationships, QStringView type, const QString &usual)
{
    const auto found = std::ranges::find_if(relationships, [&](const Relationship &link) { return link.type == type; });
    return found == relationships.end() ? usual : found->part;
}

/// Deleted and moved-away text, earlier formatting, field codes, and the older copy of each drawing.
bool isNotShown(const XmlNode &node)
{
    return isOneOf(node.name,
                   {u"del", u"moveFrom", u"pPr", u"rPr", u"instrText", u"fldChar", u"Fallback", u"sdtPr", u"rt"});
}

/// Older manuscripts take Greek letters and signs from the Symbol font, by their codes in it.
QString symbolText(const XmlNode &symbol)
{
    constexpr QStringView codes = u"abcdeghklmprstwDS\xA3\xB3\xB1\xB4\xB0\xBB\x2D\x3C\x3E\x3D\xAE\xB7";
    constexpr QStringView characters = u"αβχδεγηκλμπρστωΔΣ≤≥±×°≈−<>=→•";
    const qsizetype index = codes.indexOf(QChar(symbol.attribute(u"char").toInt(nullptr, 16) & 0xFF));
    return symbol.attribute(u"font") == u"Symbol" && index >= 0 ? QString(characters[index])
                                                                : QString(QChar::ReplacementCharacter);
}

class WordReader
{
public:
    WordReader(const Package &package, const WordStyles &styles, Relationships pictures)
        : m_package(package), m_styles(styles), m_pictures(std::move(pictures))
    {
    }

    QList<Block> blocksIn(const XmlNode &container)
    {
        QList<Block> blocks;
        RichText carried;
        readBlocks(container, blocks, carried);
        if (!carried.isEmpty())
            blocks.append(Block{.text = carried});
        return blocks;
    }

private:
    /// `carried` is the text of paragraphs whose ends were deleted, which joins the next.
    void readBlocks(const XmlNode &container, QList<Block> &blocks, RichText &carried)
    {
        for (const XmlNode &node : container.children) {
            if (node.name == u"p")
                readParagraph(node, blocks, carried);
            else if (node.name == u"tbl")
                readTable(node, blocks);
            else if (!isNotShown(node))
                readBlocks(node, blocks, carried);
        }
    }

    void readParagraph(const XmlNode &paragraph, QList<Block> &blocks, RichText &carried)
    {
        const XmlNode &properties = paragraph[u"pPr"];
        QList<Block> floats;
        readInline(paragraph, m_styles.paragraphFormat(properties), carried, floats);
        const bool endDeleted = !properties[u"rPr"][u"del"].isNull() || !properties[u"rPr"][u"moveFrom"].isNull();
        if (!endDeleted && !carried.isEmpty()) {
            blocks << m_styles.blockFor(properties);
            blocks.last().text = std::exchange(carried, {});
        }
        blocks << floats;
    }

    void readInline(const XmlNode &parent, Format format, RichText &text, QList<Block> &floats)
    {
        for (const XmlNode &node : parent.children) {
            if (node.name == u"t")
                text.append(node.allText(), format);
            else if (isOneOf(node.name, {u"tab", u"ptab", u"br", u"cr"}))
                text.append(u" ", format);
            else if (node.name == u"noBreakHyphen")
                text.append(u"-", format);
            else if (node.name == u"sym")
                text.append(symbolText(node), format);
            else if (node.name == u"txbxContent")
                floats << blocksIn(node);
            else if (node.name == u"blip" || node.name == u"imagedata")
                readPicture(node.attribute(node.name == u"blip" ? u"embed" : u"id"), floats);
            else if (!isNotShown(node) && !isSwitchedOn(node[u"rPr"][u"vanish"]))
                readInline(node, formatOf(node, format), text, floats);
        }
    }

    Format formatOf(const XmlNode &node, Format inherited) const
    {
        // In an equation these are elements of their own.
        if (node.name == u"sup" || node.name == u"sub")
            inherited.script = node.name == u"sup" ? Script::Superscript : Script::Subscript;
        return node.name == u"r" ? m_styles.runFormat(node[u"rPr"], inherited) : inherited;
    }

    void readPicture(const QString &id, QList<Block> &floats)
    {
        // Each is shown once, so that repeating one cannot multiply the file's size.
        const QString part = m_pictures.value(id).part;
        if (part.isEmpty() || m_shown.contains(part))
            return;
        m_shown.insert(part);
        const QByteArray bytes = m_package.part(part).value_or(QByteArray());
        if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8"))
            floats.append(Block{.kind = Block::Kind::Picture, .picture = bytes});
    }

    /// Calls `visit` for the children of that name, including those inside content controls.
    template <typename Visit>
    static void forEach(const XmlNode &parent, QStringView name, const Visit &visit)
    {
        for (const XmlNode &child : parent.children) {
            if (child.name == name)
                visit(child);
            else if (isOneOf(child.name, {u"sdt", u"sdtContent", u"customXml"}))
                forEach(child, name, visit);
        }
    }

    void readTable(const XmlNode &table, QList<Block> &blocks)
    {
        Block block{.kind = Block::Kind::Table};
        QList<Block> contents;
        forEach(table, u"tr", [&](const XmlNode &row) {
            if (!row[u"trPr"][u"del"].isNull())
                return;
            Row cells;
            forEach(row, u"tc", [&](const XmlNode &cell) {
                if (!cell[u"tcPr"][u"cellDel"].isNull())
                    return;
                const QList<Block> inside = blocksIn(cell);
                const int span = cell[u"tcPr"][u"gridSpan"].attribute(u"val").toInt();
                cells.append({textOf(inside), std::clamp(span, 1, mostColumns), block.rows.isEmpty()});
                contents << inside;
            });
            block.rows << cells;
        });
        // A table of one column is a frame round a box or a figure.
        if (std::ranges::all_of(block.rows, [](const Row &row) { return row.size() <= 1; })) {
            blocks << contents;
            return;
        }
        contents.removeIf([](const Block &inside) { return inside.kind != Block::Kind::Picture; });
        blocks << block << contents;
    }

    static RichText textOf(const QList<Block> &blocks)
    {
        RichText text;
        for (const Block &block : blocks) {
            text.append(u" ", {});
            text.append(block.text);
            for (const Row &row : block.rows)
                text.append(textOfRow(row));
        }
        return text;
    }

    const Package &m_package;
    const WordStyles &m_styles;
    Relationships m_pictures;
    QSet<QString> m_shown;
};

Expected<Article> readPackage(const Package &package, const QString &fileName, Pictures pictures)
{
    const QString mainPart = partOfType(relationshipsOf(package, {}), u"officeDocument", u"word/document.xml"_s);
    const Expected<XmlNode> document = xmlPart(package, fileName, mainPart);
    if (!document)
        return failure(document.error());
    if (document->name != u"document")
        return failure(Tr::tr("%1 is not a PDF, JATS XML or Word (.docx) file.").arg(fileName));

    const Relationships links = relationshipsOf(package, mainPart);
    const Expected<XmlNode> styleList = xmlPart(package, fileName, partOfType(links, u"styles", u"word/styles.xml"_s));
    if (!styleList)
        return failure(styleList.error());
    const WordStyles styles(*styleList);
    WordReader reader(package, styles, pictures == Pictures::Keep ? links : Relationships());
    Article article = articleFromManuscript(reader.blocksIn((*document)[u"body"]));

    for (const QStringView type : {u"footnotes", u"endnotes"}) {
        const Expected<XmlNode> notes = xmlPart(package, fileName, partOfType(links, type, {}));
        if (!notes)
            return failure(notes.error());
        for (const Block &note : WordReader(package, styles, {}).blocksIn(*notes))
            article.blocks.append(Block{.kind = Block::Kind::Note, .text = note.text, .section = SectionKind::Unknown});
    }
    return article;
}

} // namespace

Expected<Article> readWord(const SourceFile &file, Pictures pictures)
{
    return Package::open(file).and_then(
        [&](const Package &package) { return readPackage(package, file.name, pictures); });
}

} // namespace caveat::markup
