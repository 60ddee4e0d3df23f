#pragma once

#include "core/base/Expected.h"

#include <QByteArray>

#include <functional>
#include <optional>

class QIODevice;

namespace caveat {

/// The whole file. One larger than `maxMegabytes` is refused unread.
Expected<QByteArray> readFile(const QString &path, int maxMegabytes);

/// Text in the encoding that its byte-order mark states, or else in UTF-8, as UTF-8 with no mark. Nothing if it is not
/// valid in that encoding.
std::optional<QByteArray> asUtf8(const QByteArray &bytes);

/// The line that holds the byte at `offset`, from 1.
qsizetype lineNumberAt(const QByteArray &text, qsizetype offset);

/// Replaces the file only once all of it is written.
Expected<> writeFile(const QString &path, const QByteArray &bytes);
/// The same for a file that `fill` writes bit by bit. It need not check its writes.
Expected<> streamFile(const QString &path, const std::function<Expected<>(QIODevice &)> &fill);

/// Through any link.
bool isSameFile(const QString &first, const QString &second);

/// A file that is compiled into the program, by its path under `resources/`.
QByteArray resource(const QString &path);

} // namespace caveat
