#include "core/workspace/Writer.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QPromise>
#include <QTimer>

namespace caveat {
namespace {

/// For a write that will be tried again anyway, so that the user hears of a lock soon.
constexpr std::chrono::milliseconds briefPatience(1000);

} // namespace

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

Writer::Writer(QString path, ReviewerId user, const Milestone &latest)
    : m_path(std::move(path)), m_user(user), m_onThread(new QObject), m_latest(latest)
{
    // Restarted after each turn, so that a wait for a lock cannot make ticks crowd out other work.
    auto *tick = new QTimer(m_onThread);
    tick->setInterval(500);
    tick->setSingleShot(true);
    connect(tick, &QTimer::timeout, m_onThread, [this, tick] {
        if (commitQueue(briefPatience) && reopen(briefPatience)) {
            commitBookmarks();
            lookForOthers();
        }
        tick->start();
    });
    m_onThread->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, tick, qOverload<>(&QTimer::start));
    connect(&m_thread, &QThread::finished, m_onThread, &QObject::deleteLater);
    // Opened at once, so that there is something to copy from if the file is taken away.
    QMetaObject::invokeMethod(m_onThread, [this] { file(); });
    m_thread.setObjectName(u"writer"_s);
    m_thread.start();
}

Writer::~Writer()
{
    QMetaObject::invokeMethod(m_onThread, [this] {
        if (commitQueue() && reopen(usualPatience))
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
                commitQueue(briefPatience);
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
            if (unsaved.hash != hash)
                continue;
            QPromise<Expected<QByteArray>> ready;
            ready.start();
            ready.addResult(Expected<QByteArray>(unsaved.bytes));
            ready.finish();
            return ready.future();
        }
    }
    return post([this, hash] { return file().and_then([&](ProjectFile *open) { return open->document(hash); }); });
}

QFuture<Expected<>> Writer::saveCopy(const QString &path, const Batch &also, const Operation &operation)
{
    return post([this, path, also, operation] {
        return file().and_then(
            [&](ProjectFile *open) { return open->saveCopy(path, QList{also} + queued(), operation); });
    });
}

QFuture<Expected<>> Writer::share(const QString &path, const ShareOptions &options, const Operation &operation)
{
    return post([this, path, options, operation] {
        return fileWithQueueCommitted().and_then(
            [&](ProjectFile *open) { return open->share(path, options, operation); });
    });
}

QFuture<Expected<MergeReport>> Writer::merge(const QStringList &paths, const ReviewerId &user,
                                             const MergeOptions &options, const Operation &operation)
{
    return post([this, paths, user, options, operation] {
        Expected<MergeReport> report = fileWithQueueCommitted().and_then(
            [&](ProjectFile *open) { return open->merge(paths, user, options, operation); });
        if (report && !options.dryRun)
            noteRewriting();
        return report;
    });
}

QFuture<Expected<QList<PaperId>>> Writer::erasePapers(const QList<PaperId> &papers, const Operation &operation)
{
    return post([this, papers, operation] {
        return fileWithQueueCommitted().and_then([&](ProjectFile *open) {
            Expected<QList<PaperId>> ids = open->everyIdOf(papers);
            const Expected<> erased = ids.and_then([&](const auto &all) { return open->erasePapers(all, operation); });
            // Also after a failure, which may have come once the papers were gone.
            if (!operation.canCancel())
                noteRewriting();
            return erased.and_then([&] { return ids; });
        });
    });
}

Expected<ProjectFile *> Writer::fileWithQueueCommitted()
{
    return commitQueue().and_then([this] { return reopen(usualPatience); });
}

void Writer::noteRewriting()
{
    // They name papers that may now be gone, or go by another id.
    m_written.clear();
    m_latest = m_file->latest().value_or(m_latest);
    emit rewritten(std::make_shared<Expected<Listing>>(m_file->listing(m_user)));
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

Expected<ProjectFile *> Writer::reopen(std::chrono::milliseconds patience)
{
    // A connection stays with the file that it opened, read-only or moved away as that may be. So a new one is
    // taken each time, and the old one is kept, for saving a copy, unless the new one is sound.
    const QString name = QDir::toNativeSeparators(m_path);
    if (!QFileInfo::exists(m_path))
        return failure(disown(Tr::tr("%1 has been moved or deleted.").arg(name)));
    Expected<std::unique_ptr<ProjectFile>> found = ProjectFile::open(m_path, IfMissing::Fail, patience);
    const Expected<bool> isOurs = found.and_then([this](const auto &open) { return open->hasPassed(m_latest); });
    if (!isOurs)
        return failure(isOurs.error());
    if (!*isOurs)
        return failure(
            disown(Tr::tr("%1 has been replaced, perhaps by a sync client, with a version that lacks some of "
                          "your work. Save a copy, and then merge the other version into it.")
                       .arg(name)));
    m_file = std::move(*found);
    return m_file.get();
}

Error Writer::disown(const QString &why)
{
    QMutexLocker lock(&m_mutex);
    m_queue = std::exchange(m_written, {}) + m_queue;
    // Earlier work is at stake even if nothing has been changed yet.
    if (m_queue.isEmpty())
        m_queue << Batch();
    m_error = Error{why};
    lock.unlock();
    emit saveStateChanged();
    return {why};
}

Expected<> Writer::commitQueue(std::chrono::milliseconds patience)
{
    QList<Batch> batches = queued();
    if (batches.isEmpty())
        return {};

    Expected<> outcome = reopen(patience).and_then([&](ProjectFile *open) { return open->write(batches); });
    {
        const QMutexLocker lock(&m_mutex);
        m_error = outcome ? std::nullopt : std::optional(outcome.error());
        if (outcome)
            m_queue.remove(0, batches.size());
    }
    if (outcome) {
        qint64 expected = m_latest.number;
        for (Batch &batch : batches) {
            expected += batch.revisions.size();
            batch.documents.clear();
        }
        m_written << batches;
        m_latest = m_file->latest().value_or(m_latest);
        if (m_latest.number != expected)
            emit changedElsewhere();
    }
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
    const Expected<Milestone> latest = m_file->latest();
    if (latest && std::exchange(m_latest, *latest).number != latest->number)
        emit changedElsewhere();
}

} // namespace caveat
