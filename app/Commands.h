#pragma once

#include "core/base/Expected.h"

#include <QStringList>

namespace caveat {

// Each takes the words after its own name. A failure is printed by `main`, which then exits non-zero.
Expected<> runNumbers(const QStringList &words);

} // namespace caveat
