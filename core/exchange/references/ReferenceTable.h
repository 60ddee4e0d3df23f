#pragma once

#include "core/exchange/references/Reference.h"

namespace caveat {

/// An export with commas, semicolons or tabs between its cells. Nothing if it has no column of titles or DOIs.
std::optional<ReferenceList> readReferenceTable(QStringView text);

} // namespace caveat
