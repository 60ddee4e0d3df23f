#pragma once

#include "core/exchange/references/Reference.h"

namespace caveat {

bool beginsJsonRecords(QStringView text);

/// CSL-JSON: an array of items, one item, an item to a line, or any of these as Crossref wraps them.
ReferenceList readCsl(QStringView text);

} // namespace caveat
