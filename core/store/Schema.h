#pragma once

#include "core/store/Database.h"

namespace caveat {

/// The statements that take a project from one format to the next.
using Migration = QStringList;

/// The first makes format 1 from an empty file. A released step never changes: add another.
const QList<Migration> &migrations();

/// Sets up an empty file or upgrades an older project, which is first copied to `PATH.format-N.bak`. A file
/// that is not ours, or is newer, is refused before anything is written to it. Throws as Database does.
void prepareProject(Database &database, const QList<Migration> &steps = migrations());

} // namespace caveat
