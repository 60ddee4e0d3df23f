#pragma once

#include "core/document/text/Paragraph.h"

namespace caveat {

/// Finds the run-in headings, and gives a section to each paragraph that has none.
void findSections(Paragraphs &paragraphs);

} // namespace caveat
