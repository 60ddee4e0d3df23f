#pragma once

#include "core/appraisal/Records.h"
#include "core/document/Citation.h"

namespace caveat {

/// One record of an export from a database or a reference manager.
struct Reference
{
    Citation citation;
    Publication publication;

    bool operator==(const Reference &) const = default;
};

struct UnreadableRecord
{
    enum class Cause { NoTitle, CutShort, Syntax, CellCount };

    qint64 line = 0; ///< where the record begins, from 1
    Cause cause = Cause::Syntax;
};

/// What a file holds, in its order.
struct ReferenceList
{
    QList<Reference> references;
    QList<UnreadableRecord> unreadable;
    qsizetype fieldCount = 0;
    qsizetype abbreviatedCharacters = 0;

    enum class Excess { Records, Fields, Abbreviations };
    /// The limit that the file has passed. The readers stop there, so the list is then incomplete.
    std::optional<Excess> excess() const;
};

} // namespace caveat
