#pragma once

#include "core/document/Quote.h"

#include <compare>

namespace caveat {

/// The characters of one page in the order they are drawn, with ligatures spelt out and citation marks dropped.
/// All positions are fractions of the page.
struct PageText
{
    struct Line
    {
        QRectF box;
        QRectF paragraph;
        int begin = 0; ///< offsets into `characters`
        int end = 0;
        bool upright = true;       ///< false if it runs up or down the page
        bool furniture = false;    ///< a line number or a running head: no part of any sentence
        std::optional<int> number; ///< in a line-numbered manuscript
    };

    QString characters; ///< each line is followed by a line feed
    QList<float> edges; ///< where each of `characters` starts, along its line
    QList<Line> lines;
};

/// One for each page of a document.
using PageTexts = QList<PageText>;

/// The place before a character.
struct TextPosition
{
    int pageIndex = 0;
    int offset = 0;

    auto operator<=>(const TextPosition &) const = default;
};

struct TextRange
{
    TextPosition begin;
    TextPosition end;

    bool isEmpty() const { return end <= begin; }
    bool operator==(const TextRange &) const = default;
};

/// A point in fractions of a page. It may lie outside the page.
struct PagePoint
{
    int pageIndex = 0;
    QPointF point;
};

/// The part of a line that lies in a range.
struct LinePart
{
    int pageIndex = 0;
    const PageText *page = nullptr;
    const PageText::Line *line = nullptr;
    int begin = 0;
    int end = 0;

    QStringView text() const { return QStringView(page->characters).sliced(begin, end - begin); }
};

/// Leaves out furniture, unless the range lies within that one line.
QList<LinePart> linesOf(const PageTexts &pages, const TextRange &range);
/// A box for each of those lines.
QList<PageBox> boxesOf(const PageTexts &pages, const TextRange &range);

bool isOverText(const PageTexts &pages, const PagePoint &at);
/// The nearest place between two characters.
TextPosition positionAt(const PageTexts &pages, const PagePoint &at);
TextRange wordAt(const PageTexts &pages, const PagePoint &at);
/// It may run on into the next column or page.
TextRange sentenceAt(const PageTexts &pages, const PagePoint &at);

/// The range as a reader would copy it out: lines joined and split words mended.
QString mendedText(const PageTexts &pages, const TextRange &range);
/// With everything but its document.
Quote quoteOf(const PageTexts &pages, const TextRange &range);

bool isHyphen(QChar character);

} // namespace caveat
