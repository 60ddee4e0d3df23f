#pragma once

#include "core/exchange/ReadError.h"
#include "core/exchange/references/Reference.h"

#include <variant>

// The slow half of an import, for any thread.
namespace caveat {

/// A file that has been read and found sound.
struct PreparedFile
{
    SourceFile file;
    Citation citation;
};

/// A paper with no title of its own is named after its file.
Expected<PreparedFile> prepareFile(const QString &path);

struct PreparedReferences
{
    QList<Reference> references;
    QStringList unreadable; ///< a sentence for each record that was left out
};

using PreparedImport = std::variant<PreparedFile, PreparedReferences>;

/// A paper or a reference export, whichever its content shows. `encoding` is for exports, and empty for UTF-8.
Read<PreparedImport> prepareImport(const QString &path, const QString &encoding = {});

/// The paths given, with each folder replaced by the reference exports and then the papers in and below it.
QStringList importableFilesIn(const QStringList &paths);

} // namespace caveat
