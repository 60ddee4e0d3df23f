#pragma once

#include "core/document/PageText.h"
#include "core/document/pdf/Sheet.h"

/// Pages are read by the code that reads a Document, so that a selection and a suggestion have the same words.
namespace caveat {

/// `sheets` are those of one page.
PageText pageTextOf(const pdf::Sheets &sheets);

/// Flags the line numbers and running heads, and numbers the lines. `sheets` are those that `pages` were made from.
void markFurniture(PageTexts &pages, pdf::Sheets sheets);

} // namespace caveat
