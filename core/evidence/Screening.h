#pragma once

#include "core/evidence/Evidence.h"
#include "core/evidence/ReportedScores.h"

namespace caveat {

/// What screening finds in one paper.
struct Screening
{
    Citation citation;
    bool hasText = true;
    Evidence evidence;
    QList<FoundCheck> checks;
};

Screening screenDocument(const Document &document, const CueBook &book);

} // namespace caveat
