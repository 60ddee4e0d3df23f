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
};

} // namespace caveat
