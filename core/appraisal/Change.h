#pragma once

#include "core/appraisal/Paper.h"

#include <variant>

namespace caveat {

using Record = std::variant<Citation, Shelf, Attachment, Profile, Result, Appraisal, Reading, Answer, Remark, Verdict,
                            SavedCheck, Publication, Tag, RefereeEdits, ConfidentialComments, FollowUp>;

/// Sets one record of a paper, or erases the one with its id.
struct Change
{
    PaperId paper;
    Record record;
    bool erased = false;

    bool operator==(const Change &) const = default;
};

/// Returns the change that undoes it.
Change applyChange(Paper &paper, const Change &change);

/// The change that would leave the same record as it is now.
Change currentState(const Paper &paper, const Record &record);

} // namespace caveat
