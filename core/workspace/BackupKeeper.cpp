#include "core/workspace/BackupKeeper.h"

#include "core/base/Allocator.h"
#include "core/base/Futures.h"

#include <QCoreApplication>
#include <QScopeGuard>
#include <QtConcurrentRun>

namespace caveat {
namespace {

/// Apart from the threads that draw pages, which a long backup would otherwise hold up.
QThreadPool *backupThread()
{
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(1);
        made->setThreadPriority(QThread::LowestPriority);
        // While the database driver is still there.
        qAddPostRoutine([] { backupThread()->waitForDone(); });
        return made;
    }();
    return pool;
}

} // namespace

BackupKeeper::BackupKeeper(const QString &project, QObject *parent) : QObject(parent), m_backups(project)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &BackupKeeper::backUp);
    m_timer.start(std::chrono::seconds(3));
}

BackupKeeper::~BackupKeeper()
{
    *m_cancelled = true;
}

void BackupKeeper::backUp()
{
    const auto work = [backups = m_backups, cancelled = m_cancelled] {
        // That a project has gone is for its writer to say.
        if (!QFileInfo::exists(backups.project()))
            return Expected<>();
        const auto tidy = qScopeGuard(returnFreeMemory);
        return backups.update(QDateTime::currentDateTimeUtc(), [&] { return cancelled->load(); });
    };
    whenDone(QtConcurrent::run(backupThread(), work), this, [this](const Expected<> &outcome) {
        const QString cause = outcome ? QString() : outcome.error().message;
        if (std::exchange(m_lastFailure, cause) != cause && !outcome)
            emit failed(cause);
        m_timer.start(std::chrono::minutes(5));
    });
}

} // namespace caveat
