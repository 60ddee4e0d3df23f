#include "core/store/Backups.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/store/FileCopy.h"
#include "core/store/PaperReading.h"
#include "core/store/RecordCopy.h"
#include "core/store/Schema.h"

#include <QCryptographicHash>
#include <QLockFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>

namespace caveat {
namespace {

constexpr int newestKept = 3;
constexpr size_t daysKept = 7;
constexpr int sqliteMegabyteLimit = 1000;
constexpr auto timeFormat = "yyyyMMdd'T'HHmmsszzz"_L1;
constexpr auto originFile = "project.txt"_L1;
constexpr auto documentFolder = "documents"_L1;

/// Not in Caveat's own data folder, since that is the folder of the default project.
QDir backupRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/caveat-backups"_L1;
}

QString folderNameFor(const QString &project)
{
    const QByteArray digest = QCryptographicHash::hash(project.toUtf8(), QCryptographicHash::Sha256);
    return QFileInfo(project).completeBaseName().left(40) + u'-' + QString::fromLatin1(digest.toHex().left(12));
}

QStringList documentsOf(Database &database)
{
    // A hash becomes a file name, and the project may have come from anyone.
    QStringList hashes;
    database.forEachRow(u"SELECT hash FROM document WHERE length(hash) = 64 AND hash NOT GLOB '*[^0-9a-f]*'"_s, {},
                        [&](const Database::Values &row) { hashes << row[0].toString(); });
    return hashes;
}

void removeFile(const QString &path)
{
    if (QFile file(path); !file.remove())
        throw Error{Tr::tr("%1 cannot be deleted: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
}

Error taken(const QString &path)
{
    return {
        Tr::tr("%1 exists already, and was left as it is. Choose another name.").arg(QDir::toNativeSeparators(path))};
}

} // namespace

Backups::Backups(const QString &project)
    : m_project(QDir::cleanPath(QFileInfo(project).absoluteFilePath())),
      m_folder(backupRoot().filePath(folderNameFor(m_project)))
{
}

QList<Backups> Backups::ofEveryProject()
{
    QList<Backups> found;
    for (const QFileInfo &folder : backupRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const Expected<QByteArray> origin = readFile(QDir(folder.filePath()).filePath(originFile), 1))
            found << Backups(QString::fromUtf8(*origin));
    }
    return found;
}

QList<Backup> Backups::list() const
{
    // Numbered, so that a clock that is put back cannot make the newest look old.
    static const QRegularExpression form(uR"(^\d{9}-(\d{8}T\d{9})-(\d+)\.backup$)"_s);
    QList<Backup> backups;
    for (const QString &name : QDir(folder()).entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QRegularExpressionMatch match = form.match(name); match.hasMatch())
            backups.append({m_folder.filePath(name),
                            QDateTime::fromString(match.captured(1) + u'Z', timeFormat + u't').toLocalTime(),
                            match.captured(2).toLongLong()});
    }
    return backups;
}

std::optional<Backup> Backups::newestSound(const Operation &operation) const
{
    const QList<Backup> backups = list();
    for (qsizetype i = 0; i < backups.size() && operation.reach(i, backups.size()); ++i) {
        if (!isDamaged(backups.at(i).file))
            return backups.at(i);
    }
    return std::nullopt;
}

QString Backups::documentPath(const QString &hash) const
{
    return m_folder.filePath(documentFolder + u'/' + hash);
}

Expected<> Backups::alone(const std::function<void()> &work) const
{
    // Manuscripts are confidential, and other accounts can often read a home folder.
    m_folder.mkpath(documentFolder);
    QFile::setPermissions(backupRoot().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QLockFile lock(folder() + ".lock"_L1);
    lock.setStaleLockTime(0);
    if (!lock.lock())
        return failure(Tr::tr("The folder %1 cannot be written to.").arg(QDir::toNativeSeparators(folder())));
    return caught(work);
}

Expected<> Backups::update(const QDateTime &now, const std::function<bool()> &isCancelled) const
{
    const auto addIfChanged = [&](const Milestone &latest) -> Expected<> {
        if (latest.number == list().value(0).lastRevision || latest.number == 0)
            return {};
        return alone([&] { add(now, isCancelled); });
    };
    return ProjectFile::open(m_project, IfMissing::Fail)
        .and_then([](const std::unique_ptr<ProjectFile> &file) { return file->latest(); })
        .and_then(addIfChanged)
        .map_error([this](const Error &error) {
            const QString name = QDir::toNativeSeparators(m_project);
            return Error{isDamaged(m_project) ? Tr::tr("%1 is damaged, so no new backup was made.").arg(name)
                                              : Tr::tr("No backup could be made. %1").arg(error.message)};
        });
}

void Backups::add(const QDateTime &now, const std::function<bool()> &isCancelled) const
{
    const QString partial = m_folder.filePath(u"unfinished"_s);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(partial); });
    orThrow(writeFile(m_folder.filePath(originFile), m_project.toUtf8()));

    qint64 lastRevision = 0;
    for (bool whole = false; !whole;) {
        QFile::remove(partial);
        Database copy(partial, QDir::toNativeSeparators(folder()));
        whole = copyRecords(m_project, copy, isCancelled);
        Database project(m_project);
        for (const QString &hash : whole ? documentsOf(copy) : QStringList()) {
            if (!isCancelled() && !QFileInfo::exists(documentPath(hash)))
                orThrow(writeFile(documentPath(hash),
                                  project.value(u"SELECT bytes FROM document WHERE hash = ?"_s, {hash}).toByteArray()));
        }
        if (isCancelled())
            return;
        lastRevision = lastRevisionNumber(copy);
    }
    if (isDamaged(partial))
        throw Error{Tr::tr("The copy failed its check.")};

    const int serial = QFileInfo(list().value(0).file).fileName().left(9).toInt() + 1;
    const QString name = u"%1-%2-%3.backup"_s.arg(QString::number(serial).rightJustified(9, u'0'),
                                                  now.toUTC().toString(timeFormat), QString::number(lastRevision));
    if (QFile file(partial); !file.rename(m_folder.filePath(name)))
        throw Error{Tr::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(folder()), file.errorString())};
    dropOld();
    dropUnusedDocuments();
}

void Backups::dropOld() const
{
    std::set<QDate> days;
    int seen = 0;
    for (const Backup &backup : list()) {
        const bool isLastOfItsDay = days.insert(backup.made.date()).second;
        if (++seen > newestKept && (!isLastOfItsDay || days.size() > daysKept))
            removeFile(backup.file);
    }
}

void Backups::dropUnusedDocuments() const
{
    QSet<QString> used;
    for (const Backup &backup : list()) {
        // One that cannot be read cannot be restored either.
        caught([&] {
            Database database(backup.file);
            for (const QString &hash : documentsOf(database))
                used << hash;
        });
    }
    for (const QString &name : QDir(m_folder.filePath(documentFolder)).entryList(QDir::Files)) {
        if (!used.contains(name))
            removeFile(documentPath(name));
    }
}

Expected<> Backups::restore(const Backup &backup, const QString &path, const Operation &operation) const
{
    if (QFileInfo::exists(path))
        return failure(taken(path));
    const auto addDocuments = [&](Database &copy) {
        const QStringList hashes = documentsOf(copy);
        qsizetype done = 0;
        for (const QString &hash : hashes) {
            orThrow(operation.stage(0.3, 1).reach(done++, hashes.size()));
            const QByteArray bytes = readFile(documentPath(hash), sqliteMegabyteLimit).value_or(QByteArray());
            if (withHash({.bytes = bytes}).hash.text == hash)
                copy.execute(u"UPDATE document SET bytes = ? WHERE hash = ?"_s, {bytes, hash});
        }
        // The answers matter more than a document, which can be attached again.
        copy.execute(u"DELETE FROM document WHERE length(bytes) = 0"_s);
    };
    return alone([&] {
        if (!QFileInfo::exists(backup.file))
            throw Error{Tr::tr("%1 does not exist.").arg(QDir::toNativeSeparators(backup.file))};
        Database source(backup.file);
        copyProject(source, path, operation.stage(0, 0.3),
                    [&](Database &copy) { copy.write([&] { addDocuments(copy); }); });
    });
}

Expected<QString> Backups::replaceProject(const Backup &backup, const Operation &operation) const
{
    const QFileInfo info(m_project);
    const QString stem =
        info.dir().filePath(info.completeBaseName() + u'.' + QDateTime::currentDateTime().toString(timeFormat));
    const QString restored = stem + ".restored.caveat"_L1;
    const QString aside = stem + ".damaged"_L1;
    return restore(backup, restored, operation).and_then([&]() -> Expected<QString> {
        // A journal that stayed would be played into the restored file.
        QFile::rename(m_project + "-journal"_L1, aside + "-journal"_L1);
        if (!QFile::rename(m_project, aside) || !QFile::rename(restored, m_project))
            return failure(Tr::tr("%1 cannot be moved. The backup was restored as %2.")
                               .arg(QDir::toNativeSeparators(m_project), QDir::toNativeSeparators(restored)));
        return aside;
    });
}

Expected<> Backups::erasePapers(const QList<PaperId> &papers, const Operation &operation) const
{
    return alone([&] {
        orThrow(operation.commit());
        QFile::remove(m_folder.filePath(u"unfinished"_s));
        const QList<Backup> backups = list();
        qsizetype done = 0;
        for (const Backup &backup : backups) {
            orThrow(operation.reach(done++, backups.size()));
            if (isDamaged(backup.file)) {
                removeFile(backup.file);
            } else {
                Database database(backup.file);
                erasePapersIn(database, papers);
            }
        }
        dropUnusedDocuments();
    });
}

Expected<> Backups::removeAll() const
{
    return alone([this] {
        if (!QDir(folder()).removeRecursively())
            throw Error{Tr::tr("The folder %1 cannot be written to.").arg(QDir::toNativeSeparators(folder()))};
    });
}

bool isDamaged(const QString &project)
{
    const QFileInfo info(project);
    if (!info.isFile())
        return false;
    try {
        // To SQLite, a file that has been emptied is a sound database with nothing in it.
        if (info.size() <= 1)
            return true;
        Database database(project);
        if (database.value(u"PRAGMA quick_check(1)"_s) != "ok"_L1)
            return true;
        if (database.value(u"PRAGMA user_version"_s) == migrations().size())
            readListedPapers(database);
        return false;
    } catch (const Damage &) {
        return true;
    } catch (const Error &) {
        return false;
    }
}

} // namespace caveat
