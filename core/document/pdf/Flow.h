#pragma once

#include "core/document/pdf/Blocks.h"
#include "core/document/text/Paragraph.h"

namespace caveat::pdf {

class Hyphenation;

/// Joins blocks into paragraphs across columns, pages and floats. A float that interrupts a paragraph comes after it.
Paragraphs paragraphsOf(const Blocks &blocks, const Hyphenation &hyphenation);

/// Adds a line to a paragraph, mending any word that was split.
void appendLine(Paragraph &paragraph, const Line &line, const Sheet &sheet, const Hyphenation &hyphenation);

} // namespace caveat::pdf
