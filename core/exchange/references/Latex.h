#pragma once

#include <QString>

namespace caveat {

/// A BibTeX value as it would be printed: accents and symbols as characters, without braces or formatting.
QString textOfLatex(QStringView latex);

} // namespace caveat
