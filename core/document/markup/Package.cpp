#include "core/document/markup/Package.h"

#include "core/base/Tr.h"
#include "core/document/Limits.h"

#include <zip.h>

namespace caveat::markup {

Package::Package(SourceFile file, zip *archive) : m_file(std::move(file)), m_archive(archive, &zip_discard) {}

Expected<Package> Package::open(const SourceFile &file)
{
    zip_source_t *source =
        zip_source_buffer_create(file.bytes.constData(), zip_uint64_t(file.bytes.size()), 0, nullptr);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        return failure(Tr::tr("%1 is cut short or damaged. Download or copy it again.").arg(file.name));
    }
    Package package(file, archive);

    zip_uint64_t room = limits::expandedMegabytes * zip_uint64_t(1'000'000);
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(archive, zip_uint64_t(i), 0, &entry) != 0)
            continue;
        if (entry.size > room)
            return failure(Tr::tr("%1 expands to more than the limit of %2 MB.")
                               .arg(file.name, QString::number(limits::expandedMegabytes)));
        room -= entry.size;
    }
    return package;
}

Expected<QByteArray> Package::part(const QString &name) const
{
    zip_stat_t entry;
    if (zip_stat(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0)
        return QByteArray();
    if (entry.encryption_method != ZIP_EM_NONE)
        return failure(
            Tr::tr("%1 is protected by a password. Save a copy without one, and open that.").arg(m_file.name));

    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                    &zip_fclose);
    QByteArray bytes(qsizetype(entry.size), Qt::Uninitialized);
    // Reading on past the end checks the stated size and the checksum.
    char beyond = 0;
    if (!stream || zip_fread(stream.get(), bytes.data(), entry.size) != bytes.size()
        || zip_fread(stream.get(), &beyond, 1) != 0)
        return failure(Tr::tr("%1 is cut short or damaged. Download or copy it again.").arg(m_file.name));
    return bytes;
}

} // namespace caveat::markup
