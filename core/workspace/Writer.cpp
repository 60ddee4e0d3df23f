#include "core/workspace/Writer.h"

#include "core/base/Literals.h"

#include <QPromise>
#include <QTimer>

namespace caveat {

template <typename Work>
QFuture<std::invoke_result_t<Work>> Writer::post(Work work)
{
    const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work>>>();
    promise->start();
    QMetaObject::invokeMethod(m_onThread, [promise, work = std::move(work)] {
        promise->addResult(work());
        promise->finish();
    });
    return promise->future();
}

Writer::Writer(QString path, ReviewerId user, qint64 lastRevision)
    : m_path(std::move(path)), m_user(user), m_onThread(new QObject), m_lastRevision(lastRevision)
{
    // Restarted after each turn, so that a wait for a lock cannot make ticks crowd out other work.
    auto *tick = new QTimer(m_onThread);
    tick->setInterval(500);
    tick->setSingleShot(true);
    connect(tick, &QTimer::timeout, m_onThread, [this, tick] {
        if (commitQueue()) {
            commitBookmarks();
            lookForOthers();
        }
        tick->start();
    });
    m_onThread->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, tick, qOverload<>(&QTimer::start));
    connect(&m_thread, &QThread::finished, m_onThread, &QObject::deleteLater);
    m_thread.setObjectName(u"writer"_s);
    m_thread.start();
}

Writer::~Writer()
{
    QMetaObject::invokeMethod(m_onThread, [this] {
        if (commitQueue())
            commitBookmarks();
        m_file.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void Writer::enqueue(const Batch &batch)
{
    const QMutexLocker lock(&m_mutex);
    m_queue << batch;
    if (!m_error)
        QMetaObject::invokeMethod(m_onThread, [this] {
            if (!error())
                commitQueue();
        });
}

void Writer::setBookmark(const Bookmark &bookmark)
{
    const QMutexLocker lock(&m_mutex);
    m_bookmarks.removeIf([&](const Bookmark &earlier) { return earlier.paper == bookmark.paper; });
    m_bookmarks << bookmark;
}

QList<Batch> Writer::queued() const
{
    const QMutexLocker lock(&m_mutex);
    return m_queue;
}

bool Writer::hasUnsaved() const
{
    return !queued().isEmpty();
}

std::optional<Error> Writer::error() const
{
    const QMutexLocker lock(&m_mutex);
    return m_error;
}

Expected<> Writer::flush()
{
    return hasUnsaved() ? post([this] { return commitQueue(); }).result() : Expected<>();
}

QFuture<Expected<QByteArray>> Writer::document(const DocumentHash &hash)
{
    for (const Batch &batch : queued()) {
        for (const SourceFile &unsaved : batch.documents) {
            if (unsaved.hash == hash)
                return QtFuture::makeReadyFuture(Expected<QByteArray>(unsaved.bytes));
        }
    }
    return post([this, hash] { return file().and_then([&](ProjectFile *open) { return open->document(hash); }); });
}

QFuture<Expected<>> Writer::saveCopy(const QString &path)
{
    return post(
        [this, path] { return file().and_then([&](ProjectFile *open) { return open->saveCopy(path, queued()); }); });
}

QFuture<Expected<>> Writer::share(const QString &path, const ShareOptions &options)
{
    return post([this, path, options] {
        return commitQueue().and_then([this] { return file(); }).and_then([&](ProjectFile *open) {
            return open->share(path, options);
        });
    });
}

QFuture<Expected<MergeReport>> Writer::merge(const QStringList &paths, const ReviewerId &user,
                                             const MergeOptions &options)
{
    return post([this, paths, user, options] {
        Expected<MergeReport> report =
            commitQueue().and_then([this] { return file(); }).and_then([&](ProjectFile *open) {
                return open->merge(paths, user, options);
            });
        if (report && !options.dryRun) {
            m_lastRevision = m_file->lastRevision().value_or(m_lastRevision);
            emit merged();
        }
        return report;
    });
}

Expected<ProjectFile *> Writer::file()
{
    if (!m_file) {
        Expected<std::unique_ptr<ProjectFile>> opened = ProjectFile::open(m_path, IfMissing::Fail);
        if (!opened)
            return failure(opened.error());
        m_file = std::move(*opened);
    }
    return m_file.get();
}

Expected<> Writer::commitQueue()
{
    const QList<Batch> batches = queued();
    if (batches.isEmpty())
        return {};

    // A connection stays with the file that it opened, read-only or moved away as that may be. After a
    // failure a new one is tried, and the old one is kept for saving a copy unless the new one opens.
    if (error()) {
        if (Expected<std::unique_ptr<ProjectFile>> reopened = ProjectFile::open(m_path, IfMissing::Fail))
            m_file = std::move(*reopened);
    }
    Expected<> outcome = file().and_then([&](ProjectFile *open) { return open->write(batches); });
    {
        const QMutexLocker lock(&m_mutex);
        m_error = outcome ? std::nullopt : std::optional(outcome.error());
        if (outcome)
            m_queue.remove(0, batches.size());
    }
    for (const Batch &batch : outcome ? batches : QList<Batch>())
        m_lastRevision += batch.revisions.size();
    emit saveStateChanged();
    return outcome;
}

void Writer::commitBookmarks()
{
    QMutexLocker lock(&m_mutex);
    const QList<Bookmark> bookmarks = std::exchange(m_bookmarks, {});
    lock.unlock();
    for (const Bookmark &bookmark : bookmarks)
        file().and_then([&](ProjectFile *open) { return open->write(m_user, bookmark); });
}

void Writer::lookForOthers()
{
    const Expected<qint64> last = file().and_then([](ProjectFile *open) { return open->lastRevision(); });
    if (last && std::exchange(m_lastRevision, *last) != *last)
        emit changedElsewhere();
}

} // namespace caveat
