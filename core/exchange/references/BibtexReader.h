#pragma once

#include "core/exchange/references/Reference.h"

namespace caveat {

/// Whether the text begins, after any spaces, as "@article{" does.
bool beginsBibtexEntry(QStringView text);

/// BibTeX and BibLaTeX. Keys may be missing or repeated.
ReferenceList readBibtex(QStringView text);

} // namespace caveat
