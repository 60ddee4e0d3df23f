#pragma once

#include "core/appraisal/Change.h"

namespace caveat {

/// Adds a version of a record that was made without sight of the one that the paper holds. Answers that differ become
/// a conflict. Other records are combined so that no text is lost; where only one value can stand, the paper's does.
void addRival(Paper &paper, const Record &rival);

/// Both texts, unless one of them holds the other.
QString bothTexts(const QString &first, const QString &second, QStringView separator = u"\n\n");

} // namespace caveat
