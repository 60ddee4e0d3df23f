#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Expected.h"
#include "core/base/Ids.h"

#include <QByteArray>

#include <array>

namespace caveat {

enum class DocumentFormat { Pdf, Jats, Word };
template <>
inline constexpr std::array enumNames<DocumentFormat>{"pdf", "jats", "docx"};

/// A paper or supplement exactly as the user gave it.
struct SourceFile
{
    QString name; ///< the file's name without its folder, for messages
    DocumentFormat format = DocumentFormat::Pdf;
    QByteArray bytes;
    DocumentHash hash; ///< null until `withHash`, since only stored documents need one
};

/// Reads a file and tells its format from its content. Anything else, and a file past the size limit, is refused.
Expected<SourceFile> loadSourceFile(const QString &path);

/// The same for bytes that are already in memory.
Expected<SourceFile> sourceFileFrom(const QString &name, const QByteArray &bytes);

bool looksLikePdf(QByteArrayView bytes);

SourceFile withHash(SourceFile file);

/// The paths given, with each folder replaced by the papers in and below it, sorted by name.
QStringList paperFilesIn(const QStringList &paths);

} // namespace caveat
