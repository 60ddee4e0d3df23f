#pragma once

#include "core/store/Rows.h"

// The current state of papers, from their revisions. For core/store only; everything throws as Database does.
namespace caveat {

/// The papers up to that row, in the order imported, with their records of the listing kinds.
QList<StoredPaper> readListedPapers(Database &database, qint64 lastNumber = std::numeric_limits<qint64>::max());
/// With its records of those kinds. Blank if the file lacks it.
StoredPaper readPaper(Database &database, const PaperId &id, const QStringList &kinds = storedKinds());

} // namespace caveat
