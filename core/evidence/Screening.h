#pragma once

#include "core/evidence/Evidence.h"
#include "core/evidence/ReportedScores.h"

namespace caveat {

/// What screening finds in one paper.
struct Screening
{
    Citation citation;
    bool hasText = true;
    QList<int> unreadPages; ///< of the main text
    Evidence evidence;
    QList<FoundCheck> checks;
};

Screening screenDocument(const Document &document, const CueBook &book);
/// The main text, which comes first, together with its supplements.
Screening screenDocuments(const QList<Document> &documents, const CueBook &book);

} // namespace caveat
