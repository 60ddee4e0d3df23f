#pragma once

#include "core/document/Quote.h"

#include <QColor>

class QPainter;

namespace caveat {

/// Where two overlap, the later one shows.
enum class Ink { Area, Suggested, SuggestedCurrent, Pinned, PinnedHere, Comment, Hit, CurrentHit, Selection };

struct Highlight
{
    Ink ink = Ink::Selection;
    QList<PageBox> boxes;
};

/// The strong form of an ink, for lines and ticks.
QColor inkColor(Ink ink);

/// A highlight as it lies in the viewport.
struct InkedLines
{
    Ink ink = Ink::Selection;
    QList<QRectF> lines;
};

/// Paper is white in every palette, so the inks do not follow it.
void paintHighlights(QPainter &painter, QList<InkedLines> passages);

/// A glow that draws the eye to a passage. `strength` runs from 0 to 1.
void paintEmphasis(QPainter &painter, const QList<QRectF> &lines, double strength);

} // namespace caveat
