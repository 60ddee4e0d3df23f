#pragma once

#include "core/evidence/Evidence.h"

namespace caveat {

/// What screening finds in one paper.
struct Screening
{
    Citation citation;
    bool hasText = true;
    Evidence evidence;
};

Screening screenDocument(const Document &document, const CueBook &book);

} // namespace caveat
