#pragma once

#include "core/document/pdf/Sheet.h"

namespace caveat::pdf {

/// Joins the pieces of a row again, except where they are neighbouring columns of text.
void joinRows(Sheet &sheet);

} // namespace caveat::pdf
