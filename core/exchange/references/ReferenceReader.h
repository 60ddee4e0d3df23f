#pragma once

#include "core/exchange/references/Reference.h"

namespace caveat {

/// Tells the format from the content: RIS, MEDLINE, Web of Science, EndNote's and Cochrane's tagged text, BibTeX,
/// CSL-JSON or a table. Nothing if it is none of these.
std::optional<ReferenceList> readReferences(QString text);

/// "FILE, line 12: the record has neither a title nor a DOI."
QString describe(const UnreadableRecord &record, const QString &fileName);
/// "FILE has more than the limit of 200,000 records."
QString describe(ReferenceList::Excess excess, const QString &fileName);

} // namespace caveat
