#pragma once

#include "core/base/Ids.h"
#include "core/base/Operation.h"

#include <QDateTime>
#include <QDir>

#include <functional>

namespace caveat {

struct Backup
{
    QString file;
    QDateTime made;
    qint64 lastRevision = 0;
};

/// The rolling backups of one project, in the user's data folder. Each holds every record. The documents, which
/// never change, lie beside them, once for all. Any thread may use this, and any number of processes.
class Backups
{
public:
    explicit Backups(const QString &project);
    /// Also of projects that are no longer there.
    static QList<Backups> ofEveryProject();

    const QString &project() const { return m_project; }
    QString folder() const { return m_folder.path(); }
    /// The newest first.
    QList<Backup> list() const;
    std::optional<Backup> newestSound(const Operation &operation = {}) const;

    /// Adds one if the project has changed since the last, and only once that has been checked drops old ones.
    /// The project is never locked for long, so work in it goes on.
    Expected<> update(const QDateTime &now, const std::function<bool()> &isCancelled = [] { return false; }) const;
    /// Writes a whole project, at a path that is not taken.
    Expected<> restore(const Backup &backup, const QString &path, const Operation &operation = {}) const;
    /// Puts the backup in the project's place. Returns the name under which what was there has been kept.
    Expected<QString> replaceProject(const Backup &backup, const Operation &operation = {}) const;

    /// It reports how far it is, but cannot be cancelled.
    Expected<> erasePapers(const QList<PaperId> &papers, const Operation &operation = {}) const;
    Expected<> removeAll() const;

private:
    void add(const QDateTime &now, const std::function<bool()> &isCancelled) const;
    void dropOld() const;
    void dropUnusedDocuments() const;
    QString documentPath(const QString &hash) const;
    /// Runs `work` while no one else changes these backups.
    Expected<> alone(const std::function<void()> &work) const;

    QString m_project;
    QDir m_folder;
};

/// Whether the file is there and cannot be read whole. One that is only locked, or of a newer format, is not damaged.
bool isDamaged(const QString &project);

} // namespace caveat
