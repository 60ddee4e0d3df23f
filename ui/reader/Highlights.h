#pragma once

#include "core/document/Quote.h"

#include <QColor>

class QPainter;

namespace caveat {

/// In the order they are painted.
enum class Ink { Suggested, SuggestedCurrent, Pinned, PinnedHere, Hit, CurrentHit, Selection };

struct Highlight
{
    Ink ink = Ink::Selection;
    QList<PageBox> boxes;

    bool operator==(const Highlight &) const = default;
};

/// The strong form of an ink, for lines and ticks.
QColor inkColor(Ink ink);

/// Paints over the lines of a passage. Paper is white in every palette, so the inks do not follow it.
void paintHighlight(QPainter &painter, Ink ink, const QList<QRectF> &lines);

/// A glow that draws the eye to a passage. `strength` runs from 0 to 1.
void paintEmphasis(QPainter &painter, const QList<QRectF> &lines, double strength);

} // namespace caveat
