#include "core/evidence/Screening.h"

namespace caveat {

Screening screenDocument(const Document &document, const CueBook &book)
{
    return screenDocuments({document}, book);
}

Screening screenDocuments(const QList<Document> &documents, const CueBook &book)
{
    Screening screening{.citation = documents.value(0).citation,
                        .hasText = std::ranges::any_of(documents, &Document::hasText),
                        .unreadPages = documents.value(0).unreadPages,
                        .evidence = findEvidence(documents, book)};
    for (const Document &document : documents)
        screening.checks << findScoreChecks(document);
    return screening;
}

} // namespace caveat
