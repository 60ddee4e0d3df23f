#pragma once

#include "core/base/Expected.h"
#include "core/checklist/Checklist.h"

namespace caveat {

/// Parses and validates a checklist. `source` names it in errors.
Expected<ChecklistPtr> readChecklist(const QByteArray &json, const QString &source);

/// Reads a user's file. Unlike a project's copy, which must open whatever becomes of our topics, it may
/// name only topics that exist today.
Expected<ChecklistPtr> loadChecklist(const QString &path);

} // namespace caveat
