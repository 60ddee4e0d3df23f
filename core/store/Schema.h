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

/// Through any link.
bool isSameFile(const QString &first, const QString &second);

/// Has `write` make a file under a temporary name, and only then gives it its name, which may not be the database's.
void writeBeside(const Database &database, const QString &path, const std::function<void(const QString &)> &write);

/// A consistent copy, to which `amend` may add before it gets its name.
void copyProject(Database &database, const QString &path, const std::function<void(Database &)> &amend = {});

} // namespace caveat
