#include "core/document/markup/Xhtml.h"

#include "core/base/Literals.h"

#include <QXmlStreamWriter>

namespace caveat::markup {

namespace {

// MuPDF 1.21 ignores the padding of cells and overprints blocks inside them, so an indent keeps cells apart.
constexpr QLatin1StringView styleSheet(R"(
@page { margin: 3.5em 4em }
body { margin: 0; font-family: serif; line-height: 1.35 }
h1, h2, h3, h4, h5, h6, td, th, .byline, .caption, .note { font-family: sans-serif }
h1 { font-size: 1.65em; line-height: 1.2; margin: 0 0 0.6em 0 }
h2 { font-size: 1.25em; margin: 1.2em 0 0.4em 0 }
h3 { font-size: 1.05em; margin: 1em 0 0.3em 0 }
h4, h5, h6 { font-size: 0.95em; margin: 0.9em 0 0.3em 0 }
p { margin: 0 0 0.65em 0 }
sup, sub { font-size: 0.7em }
.item { margin: 0 0 0.35em 2em; text-indent: -0.8em }
.caption { font-size: 0.88em; margin: 1em 0 0.6em 0 }
.note { font-size: 0.8em; margin: 0 0 0.4em 0; color: #444444 }
.reference { font-size: 0.88em; margin: 0 0 0.3em 1.8em; text-indent: -1.8em }
table { margin: 0.4em 0 0.8em 0 }
td, th { font-size: 0.72em; line-height: 1.4; text-align: left; text-indent: 0.5em; overflow-wrap: break-word }
th { font-weight: bold }
tr { border-bottom: 0.5pt solid #cccccc }
)");

class XhtmlWriter
{
public:
    explicit XhtmlWriter(QByteArray *bytes) : m_xml(bytes) {}

    void write(const Article &article)
    {
        m_xml.writeStartDocument();
        m_xml.writeStartElement(u"html"_s);
        m_xml.writeDefaultNamespace(u"http://www.w3.org/1999/xhtml"_s);
        m_xml.writeStartElement(u"head"_s);
        m_xml.writeTextElement(u"style"_s, styleSheet);
        m_xml.writeEndElement();
        m_xml.writeStartElement(u"body"_s);
        for (const Block &block : article.blocks)
            writeBlock(block);
        m_xml.writeEndDocument();
    }

private:
    void writeBlock(const Block &block)
    {
        using enum Block::Kind;
        switch (block.kind) {
        case Title:
            return writeElement(u"h1"_s, block.text);
        case Heading:
            return writeElement(u'h' + QString::number(std::clamp(block.level == 0 ? 2 : block.level, 1, 5) + 1),
                                block.text);
        case Paragraph:
            return writeElement(u"p"_s, block.text);
        case Byline:
            return writeElement(u"p"_s, block.text, u"byline"_s);
        case ListItem:
            return writeElement(u"p"_s, block.text, u"item"_s);
        case Caption:
            return writeElement(u"p"_s, block.text, u"caption"_s);
        case Note:
            return writeElement(u"p"_s, block.text, u"note"_s);
        case Reference:
            return writeElement(u"p"_s, block.text, u"reference"_s);
        case Table:
            return writeTable(block.rows);
        case Picture:
            return writePicture(block.picture);
        }
    }

    void writeElement(const QString &name, const RichText &text, const QString &styleClass = {})
    {
        m_xml.writeStartElement(name);
        if (!styleClass.isEmpty())
            m_xml.writeAttribute(u"class"_s, styleClass);
        for (const RichText::Run &run : text.runs())
            writeRun(run, &run == &text.runs().last());
        m_xml.writeEndElement();
    }

    void writeRun(const RichText::Run &run, bool isLast)
    {
        QStringList tags;
        if (run.format.bold)
            tags << u"b"_s;
        if (run.format.italic)
            tags << u"i"_s;
        if (run.format.script != Script::Normal)
            tags << (run.format.script == Script::Superscript ? u"sup"_s : u"sub"_s);
        for (const QString &tag : tags)
            m_xml.writeStartElement(tag);
        const bool spaced = run.text.endsWith(u' ');
        m_xml.writeCharacters(run.text.chopped(spaced ? 1 : 0));
        for (qsizetype i = 0; i < tags.size(); ++i)
            m_xml.writeEndElement();
        if (spaced && !isLast)
            m_xml.writeCharacters(u" "_s);
    }

    /// MuPDF ignores `colspan`, and shares a row among the cells that it has. So spans are filled with empty cells.
    void writeTable(const QList<Row> &rows)
    {
        const auto columnsOf = [](const Row &row) {
            return std::accumulate(row.begin(), row.end(), 0,
                                   [](int sum, const Cell &cell) { return sum + cell.columns; });
        };
        int columns = 0;
        for (const Row &row : rows)
            columns = std::max(columns, columnsOf(row));
        m_xml.writeStartElement(u"table"_s);
        for (const Row &row : rows) {
            m_xml.writeStartElement(u"tr"_s);
            for (const Cell &cell : row) {
                const int span =
                    cell.columns + (&cell == &row.last() ? std::min(columns - columnsOf(row), mostColumns) : 0);
                for (int i = 0; i < span; ++i)
                    writeElement(cell.isHeader ? u"th"_s : u"td"_s, i == 0 ? cell.text : RichText());
            }
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    void writePicture(const QByteArray &picture)
    {
        const QByteArray type = picture.startsWith("\x89PNG") ? "png" : "jpeg";
        m_xml.writeStartElement(u"p"_s);
        m_xml.writeEmptyElement(u"img"_s);
        m_xml.writeAttribute(u"src"_s, QString::fromLatin1("data:image/" + type + ";base64," + picture.toBase64()));
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray xhtmlOf(const Article &article)
{
    QByteArray bytes;
    XhtmlWriter(&bytes).write(article);
    return bytes;
}

} // namespace caveat::markup
