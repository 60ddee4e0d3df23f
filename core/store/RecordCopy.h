#pragma once

#include "core/store/Database.h"

namespace caveat {

/// Fills an empty file with one state of a project, but for the bytes of its documents. It reads a little at a time,
/// since no one can save while the project is being read. False if it was cancelled, or must start again because a
/// merge or an erasure has rewritten what it had copied. Throws as Database does.
bool copyRecords(const QString &project, Database &copy, const std::function<bool()> &isCancelled);

} // namespace caveat
