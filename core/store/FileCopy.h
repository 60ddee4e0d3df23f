#pragma once

#include "core/base/Operation.h"
#include "core/store/Database.h"

// Both throw as Database does.
namespace caveat {

/// Has `write` make a file under a temporary name, and only then gives it its name, which may not be the database's.
void writeBeside(const Database &database, const QString &path, const Operation &operation,
                 const std::function<void(const QString &)> &write);

/// A consistent copy, to which `amend` may add before it gets its name.
void copyProject(Database &database, const QString &path, const Operation &operation = {},
                 const std::function<void(Database &)> &amend = {});

} // namespace caveat
