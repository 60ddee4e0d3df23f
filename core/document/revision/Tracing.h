#pragma once

#include "core/document/Document.h"
#include "core/document/revision/Terms.h"

namespace caveat {

/// In the order in which they need a reviewer's attention.
enum class QuoteFate { Changed, Gone, CannotTell, Unchanged };

/// What a revised manuscript has made of a quote.
struct TracedQuote
{
    Quote quote;
    QuoteFate fate = QuoteFate::CannotTell;
    /// The whole sentences that it was taken from. These are compared, as a "not" may stand outside the quote.
    QString was;
    std::optional<Quote> now;        ///< if unchanged or changed
    revision::Difference difference; ///< between `was` and the text of `now`
};

/// One for each quote, whatever the layout and format of the two versions. Only the same words and numbers in the
/// same order are unchanged, and nothing is gone while a revised document has no text.
QList<TracedQuote> traceQuotes(const QList<Quote> &quotes, const QList<Document> &earlier,
                               const QList<Document> &revised);

} // namespace caveat
