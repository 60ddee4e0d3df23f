#pragma once

#include "core/evidence/CueBook.h"

namespace caveat::cues {

/// A sentence that may bear on a topic.
struct Candidate
{
    qsizetype document = 0;
    qsizetype sentence = 0;
    double score = 0;
    bool denies = false;
    bool leadsIn = false;     ///< only announces what the next sentence says
    const Cue *cue = nullptr; ///< the strongest that matched; it belongs to the book
};

/// For each topic of the book, its candidates, best first.
QList<QList<Candidate>> findCandidates(const QList<Document> &documents, const CueBook &book);

} // namespace caveat::cues
