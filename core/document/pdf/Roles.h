#pragma once

#include "core/document/pdf/Blocks.h"

namespace caveat::pdf {

/// Tells the main text from headings, captions, tables and small print, and drops scraps such as the ticks of an axis.
void findRoles(Blocks &blocks, const BodyType &body);

} // namespace caveat::pdf
