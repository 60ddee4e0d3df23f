#pragma once

#include "core/base/Expected.h"

#include <QByteArray>

namespace caveat {

/// The whole file. One larger than `maxMegabytes` is refused unread.
Expected<QByteArray> readFile(const QString &path, int maxMegabytes);

/// Replaces the file only once all of it is written.
Expected<> writeFile(const QString &path, const QByteArray &bytes);

/// A file that is compiled into the program, by its path under `resources/`.
QByteArray resource(const QString &path);

} // namespace caveat
