#pragma once

#include "core/appraisal/Summary.h"

// The translated words for what the model holds as ids and numbers. The window, the reports and the command
// line all use these.
namespace caveat {

QString label(Severity severity);
/// A shape for each severity, so that none is told by colour alone.
QString symbol(Severity severity);
QString querySymbol();
QString strengthSymbol();

QString displayName(const Reviewer &reviewer);
QString displayTitle(const Citation &citation);
/// "Author et al. · Journal · 2023", with whatever is known.
QString byline(const Citation &citation);
/// Where a quote stands: "p. 7, line 212", with the document's name unless it is the main text. May be empty.
QString placeOf(const Quote &quote, const Paper &paper);

QString headline(const Item &item, const Option &option);
QString headline(const Point &point);
/// "PRIME 2020, 2.3 Missing values: Not reported", with the result's name if it is said of one result.
QString describe(const Ground &ground);

/// The rating of a judgement, saying so if it is only the rule's suggestion or departs from it.
QString judgementText(const Row &row);

/// The findings in a sentence or two. It never reads as a clean bill while critical points are open.
QString overview(const Summary &summary);
/// How much has been answered, and plainly so when not all.
QString completeness(const Summary &summary);
QString describe(const Score &score, const Checklist &checklist);

/// An item's title names a virtue, so a list of flags must not use it bare.
QString shortfall(const QString &title);

} // namespace caveat
