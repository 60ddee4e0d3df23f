#pragma once

#include "core/document/pdf/Sheet.h"

namespace caveat::pdf {

/// Lines of one size that follow each other down a column.
struct Stack
{
    std::vector<const Line *> lines;
    float left = 0;
    float right = 0;
    float top = 0;
    float bottom = 0;
};

/// The stacks of a sheet, in the order in which they are read.
std::vector<Stack> stacksOf(const Sheet &sheet, const BodyType &body);

} // namespace caveat::pdf
