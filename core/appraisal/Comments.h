#pragma once

#include "core/appraisal/Paper.h"

namespace caveat {

/// A rectangle on a page, such as round a figure, and no words.
inline bool isArea(const Quote &quote)
{
    return quote.text.isEmpty() && !quote.boxes.isEmpty();
}

/// Its words in quotation marks with their place, or "The area marked on p. 4".
QString quotedWithPlace(const Quote &quote, const Paper &paper);

/// A comment, or a flag that was made of one.
bool isOnPage(const Remark &remark);

/// The comments of a review and their flags, in the order of the pages.
QList<Remark> commentsOf(const Paper &paper, const ReviewId &review);

Remark newComment(const Paper &paper, const ReviewId &review, const Quote &quote);

/// With a severity it is a flag, and so a point of the report; without one, a comment again.
Remark withSeverity(Remark comment, std::optional<Severity> severity, const Paper &paper);

} // namespace caveat
