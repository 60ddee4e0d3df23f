#pragma once

#include "core/report/Report.h"

#include <QColor>
#include <QTextLayout>

#include <memory>

// A report broken into lines and bands, ready to be put on pages. QTextDocument cannot keep a heading with what
// follows it or a table row in one piece, so this uses the layer beneath it. Lengths are in tenths of a point.
namespace caveat::report {

inline constexpr int unitsPerPoint = 10;

struct Line
{
    std::shared_ptr<QTextLayout> paragraph;
    int index = 0;
    qreal x = 0;
    qreal spaceAbove = 0;
    qreal height = 0;
    bool quoted = false; ///< has a rule down its side
};

/// Lines one under another.
using Lines = QList<Line>;

struct PlacedFigure
{
    const Figure *figure = nullptr;
    QRectF rect; ///< within its band
};

/// A strip across the page: a paragraph, a list entry, a table row or a row of figures.
struct Band
{
    QList<Lines> columns;
    QList<PlacedFigure> figures;
    qreal spaceAbove = 0; ///< dropped at the top of a page
    qreal padding = 0;
    QColor fill;
    QColor stripe;
    QColor ruleBelow;
    bool keepWithNext = false;
    /// Of the table that it is a row of, to repeat when the band begins a page.
    std::shared_ptr<const Band> header;

    qreal height() const;
    /// Removes as many lines from the top as fit in `room`, and returns them.
    Band takeTop(qreal room);
};

/// The bands point into `blocks`. No figure is larger than `area`.
QList<Band> typeset(const Blocks &blocks, const QSizeF &area);

/// What goes on each page.
QList<QList<Band>> paginate(const QList<Band> &bands, qreal pageHeight);

} // namespace caveat::report
