#pragma once

#include "core/document/pdf/Sheet.h"

namespace caveat::pdf {

/// Text from the edge of a page that is no part of the paper, but may say where it was published.
struct MarginNote
{
    int pageIndex = 0;
    QString text;
};
using MarginNotes = std::vector<MarginNote>;

/// Takes a manuscript's line numbers out of its margins, and gives each to its line.
void takeLineNumbers(Sheets &sheets);

/// Takes out running heads and feet, page numbers, level watermarks and notes that run up the side.
MarginNotes takeFurniture(Sheets &sheets);

} // namespace caveat::pdf
