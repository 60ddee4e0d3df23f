#pragma once

#include "core/document/Document.h"
#include "core/document/pdf/Sheet.h"

namespace caveat::pdf {

/// A paragraph, or as much of one as stands in one column.
struct Block
{
    const Sheet *sheet = nullptr;
    std::vector<const Line *> lines;
    QString text; ///< its lines joined by spaces, not yet mended
    Type type;    ///< of most of its text
    float width = 0;
    bool fillsLastLine = false;
    TextRole role = TextRole::Body;

    const Line &first() const { return *lines.front(); }
    const Line &last() const { return *lines.back(); }
};
using Blocks = std::vector<Block>;

/// In reading order. They point into `sheets`.
Blocks blocksOf(const Sheets &sheets, const BodyType &body);

bool isTableRow(const Line &line);

} // namespace caveat::pdf
