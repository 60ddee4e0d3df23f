#pragma once

#include "core/appraisal/Change.h"

namespace caveat {

/// Whose the agreed answers are. The id is the same in every project, so there is one consensus however files merge.
Reviewer consensusReviewer();
bool isConsensus(const ReviewerId &reviewer);

/// The reviewer's name, with the start of their id if one of `everyone` has the same name.
QString distinctName(const Reviewer &reviewer, const QList<Reviewer> &everyone);

/// Whose work a record is. Null for what is said of the paper itself.
ReviewerId ownerOf(const Record &record);

} // namespace caveat
