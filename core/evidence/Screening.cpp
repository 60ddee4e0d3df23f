#include "core/evidence/Screening.h"

namespace caveat {

Screening screenDocument(const Document &document, const CueBook &book)
{
    return {.citation = document.citation,
            .hasText = document.hasText,
            .evidence = findEvidence({document}, book),
            .checks = findScoreChecks(document)};
}

} // namespace caveat
