#pragma once

#include "core/base/Severity.h"

#include <QDate>
#include <QPicture>

#include <variant>

// A report as a document of no particular format. Builders make one, and each writer renders every block.
// All text is plain: writers escape it, and keep its line breaks. It is a value, so any thread can write it.
namespace caveat::report {

/// What a colour says. Each use also needs a symbol or a word.
enum class Ink { Plain, Critical, Major, Minor, Query, Good, Muted };

struct Run
{
    QString text;
    Ink ink = Ink::Plain;
    bool bold = false;
    bool italic = false;
};
using Text = QList<Run>;

enum class TextSize { Body, Small, Large };

struct Paragraph
{
    Text text;
    TextSize size = TextSize::Body;
};

/// Words of the paper. Writers add the quotation marks.
struct Quotation
{
    QString text;
    QString place; ///< may be empty
};

/// What a list entry, a table cell or a notice holds.
using Passage = std::variant<Paragraph, Quotation>;
using Prose = QList<Passage>;

struct Heading
{
    int level = 1; ///< 0 for the title, then 1 and 2
    QString text;
};

/// Set apart in a tinted box.
struct Notice
{
    Ink ink = Ink::Muted;
    Prose prose;
};

struct List
{
    QList<Prose> entries;
    std::optional<int> firstNumber; ///< bulleted without one
};

struct Table
{
    struct Column
    {
        QString title;
        int share = 1; ///< of the width, against the other columns
    };

    /// One for each column; or a single one, which spans them and heads the rows below it.
    using Cells = QList<Prose>;

    QList<Column> columns; ///< if none has a title there is no header row
    QList<Cells> rows;

    bool hasHeader() const;
    bool isGroupHeading(const Cells &row) const { return row.size() == 1 && columns.size() > 1; }
    /// From 0 to 1.
    double widthOf(qsizetype column) const;
};

/// A drawing that holds its own title and legend.
struct Figure
{
    QByteArray svg;
    /// The same for painters. Qt would turn the lettering of the SVG into outlines.
    QPicture picture;
    QSize size;          ///< in the drawing's pixels
    QString description; ///< for those who cannot see it

    /// The size at which its lettering matches small text. Writers shrink it if it does not fit.
    QSizeF points() const { return QSizeF(size) * 0.66; }
    void paint(QPainter &painter, const QRectF &target) const;
};

/// Side by side.
struct Figures
{
    QList<Figure> figures;
};

/// Words, with a figure to their right.
struct Beside
{
    static constexpr double figureShare = 0.43; ///< of the width

    Prose prose;
    Figure figure;
};

using Block = std::variant<Heading, Paragraph, Quotation, Notice, List, Table, Figures, Beside>;
using Blocks = QList<Block>;

struct Report
{
    QString title;  ///< for the file's metadata and the foot of each page
    QString author; ///< for the metadata; empty to name no one
    QDate date;
    Blocks blocks;
    bool onePage = false; ///< made to fit one page as a PDF, which other formats must then keep to
};

Ink inkOf(Severity severity);
Run strong(const QString &text, Ink ink = Ink::Plain);
Paragraph plain(const QString &text, TextSize size = TextSize::Body);
/// Small and muted.
Paragraph aside(const QString &text);
/// "Label: text", with the label in bold.
Paragraph labelled(const QString &label, const QString &text, TextSize size = TextSize::Body);
/// With its quotation marks and its place.
Text textOf(const Quotation &quotation);
Text textOf(const Passage &passage);

} // namespace caveat::report
