#include "core/store/FileCopy.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace caveat {

void writeBeside(const Database &database, const QString &path, const Operation &operation,
                 const std::function<void(const QString &)> &write)
{
    const QString name = QDir::toNativeSeparators(path);
    if (isSameFile(path, database.path()))
        throw Error{Tr::tr("%1 is the open project. Choose another name for the copy.").arg(name)};

    const QFileInfo partial(path + u'.' + QUuid::createUuid().toString(QUuid::Id128) + ".part"_L1);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(partial.filePath()); });
    try {
        write(partial.absoluteFilePath());
    } catch (const Error &error) {
        throw Error{Tr::tr("The copy %1 could not be made. %2").arg(name, error.message)};
    }
    orThrow(operation.commit());
    std::error_code fault;
    std::filesystem::rename(partial.filesystemFilePath(), QFileInfo(path).filesystemFilePath(), fault);
    if (fault)
        throw Error{Tr::tr("%1 cannot be written: %2.").arg(name, QString::fromStdString(fault.message()))};
}

void copyProject(Database &database, const QString &path, const Operation &operation,
                 const std::function<void(Database &)> &amend)
{
    writeBeside(database, path, operation, [&](const QString &partial) {
        const double bytes =
            database.value(u"PRAGMA page_count"_s).toDouble() * database.value(u"PRAGMA page_size"_s).toDouble();
        operation.gaugeBy([partial, bytes] { return double(QFileInfo(partial).size()) / bytes; });
        database.execute(u"VACUUM INTO ?"_s, {partial});
        orThrow(operation.reach(1, 1));
        Database copy(partial);
        if (amend)
            amend(copy);
    });
}

} // namespace caveat
