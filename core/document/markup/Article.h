#pragma once

#include "core/document/text/Paragraph.h"

/// The model that JATS and Word files are both read into. It gives the Document and the formatted text.
namespace caveat::markup {

enum class Script { Normal, Superscript, Subscript };

struct Format
{
    bool bold = false;
    bool italic = false;
    Script script = Script::Normal;

    bool operator==(const Format &) const = default;
};

/// Text with its formatting, in which white space never repeats or comes first.
class RichText
{
public:
    struct Run
    {
        QString text;
        Format format;
    };

    RichText() = default;
    explicit RichText(QStringView text) { append(text, {}); }

    void append(QStringView text, Format format);
    void append(const RichText &other);

    const QList<Run> &runs() const { return m_runs; }
    bool isEmpty() const { return m_runs.isEmpty(); }
    /// As sentences have it: without superscript citations.
    Paragraph plain() const;

private:
    QList<Run> m_runs;
};

inline constexpr int mostColumns = 40;

struct Cell
{
    RichText text;
    int columns = 1;
    bool isHeader = false;
};
using Row = QList<Cell>;

RichText textOfRow(const Row &row);

struct Block
{
    enum class Kind { Title, Byline, Heading, Paragraph, ListItem, Caption, Note, Reference, Table, Picture };

    Kind kind = Kind::Paragraph;
    RichText text;
    int level = 0;                      ///< of a heading: 1 for the highest, 0 if unknown
    std::optional<SectionKind> section; ///< only where the file declares it
    QList<Row> rows;
    QByteArray picture; ///< PNG or JPEG
};

struct Article
{
    Citation citation;
    QList<Block> blocks;
};

/// With their sections found.
Paragraphs paragraphsOf(const Article &article);

} // namespace caveat::markup
