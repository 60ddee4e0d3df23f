#pragma once

#include "core/document/pdf/Sheet.h"

#include <span>

namespace caveat::pdf {

struct Glyph;

/// Groups characters in the order drawn. A line ends at any gap wider than a space, so that a line
/// number in the margin stands alone.
std::vector<Line> linesOf(std::span<const Glyph> glyphs);

} // namespace caveat::pdf
