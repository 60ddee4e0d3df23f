#include "core/store/ReturnedFile.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/store/Rows.h"
#include "core/store/Schema.h"

namespace caveat {
namespace {

/// Before the copy is made, so that a wrong file is refused at once, however large.
void checkHeader(const QString &path, const QString &name)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error{Tr::tr("%1 does not exist.").arg(name)};
    QFile file(path);
    if (info.isFile() && !file.open(QIODevice::ReadOnly))
        throw Error{Tr::tr("%1 cannot be read: %2.").arg(name, file.errorString())};
    if (!info.isFile() || !file.read(16).startsWith("SQLite format 3"))
        throw Error{Tr::tr("%1 is not a Caveat project.").arg(name)};
}

QStringList schemaOf(Database &database)
{
    QStringList statements;
    database.forEachRow(u"SELECT sql FROM sqlite_schema WHERE substr(name, 1, 7) <> 'sqlite_' ORDER BY name"_s, {},
                        [&](const Database::Values &row) { statements << row[0].toString().simplified(); });
    return statements;
}

const QStringList &expectedSchema(const QString &scratchPath)
{
    static const QStringList schema = [&] {
        Database blank(scratchPath);
        prepareProject(blank);
        return schemaOf(blank);
    }();
    return schema;
}

} // namespace

ReturnedFile::ReturnedFile(const QString &path)
{
    const QString name = QDir::toNativeSeparators(path);
    checkHeader(path, name);
    const QString copy = m_folder.filePath(u"returned"_s);
    for (const QLatin1StringView suffix : {""_L1, "-journal"_L1, "-wal"_L1}) {
        QFile part(path + suffix);
        if (QFileInfo(part).isFile() && (!m_folder.isValid() || !part.copy(copy + suffix)))
            throw Error{
                Tr::tr("%1 cannot be copied to the temporary folder for checking. The disk may be full.").arg(name)};
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    m_database = std::make_unique<Database>(copy, name);
    check();
}

void ReturnedFile::check()
{
    Database &file = *m_database;
    if (file.value(u"PRAGMA application_id"_s).toInt() == 0)
        throw Error{Tr::tr("%1 is not a Caveat project.").arg(file.name())};
    prepareProject(file);
    if (schemaOf(file) != expectedSchema(m_folder.filePath(u"blank"_s)))
        throw Error{Tr::tr("%1 has been altered by another program: its tables are not Caveat's.").arg(file.name())};
    // The full check, since a row that is missing from an index would be passed over in silence.
    if (file.value(u"PRAGMA integrity_check(1)"_s) != "ok"_L1 || file.value(u"PRAGMA foreign_key_check"_s).isValid())
        throw Error{Tr::tr("%1 is damaged or cut short.").arg(file.name())};
    if (file.value(u"SELECT 1 FROM revision WHERE NOT %1 OR typeof(id) <> 'blob' OR value = '' LIMIT 1"_s.arg(
                       kindIsOneOf()))
            .isValid())
        throw Error{Tr::tr("%1 is damaged: one of its records cannot be read.").arg(file.name())};
}

} // namespace caveat
