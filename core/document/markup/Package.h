#pragma once

#include "core/document/SourceFile.h"

#include <memory>

struct zip;

namespace caveat::markup {

/// The ZIP archive of a Word file, read in memory.
class Package
{
public:
    /// Refuses an archive whose directory says that it expands past the limit, before anything is unpacked.
    static Expected<Package> open(const SourceFile &file);

    /// Empty if there is no such part. Never unpacks more than the directory stated.
    Expected<QByteArray> part(const QString &name) const;

private:
    Package(SourceFile file, zip *archive);

    SourceFile m_file; ///< libzip reads its bytes in place
    std::shared_ptr<zip> m_archive;
};

} // namespace caveat::markup
