#pragma once

#include "core/store/ProjectFile.h"

#include <QFuture>
#include <QMutex>
#include <QThread>

namespace caveat {

/// Commits batches in order on a thread of its own. One that fails stays queued, with all after it, and is
/// tried again every half second. Its signals come from that thread.
class Writer : public QObject
{
    Q_OBJECT

public:
    /// `lastRevision` is what the caller has read, so that anything newer is known to be someone else's.
    Writer(QString path, ReviewerId user, qint64 lastRevision);
    /// Tries once more to write what is queued.
    ~Writer() override;

    void enqueue(const Batch &batch);
    /// Written with the next tick if the file allows, and dropped if not: it is no one's work.
    void setBookmark(const Bookmark &bookmark);

    bool hasUnsaved() const;
    /// Why the last attempt failed, for as long as something is unsaved.
    std::optional<Error> error() const;
    /// Waits for the queue to be committed.
    Expected<> flush();

    QFuture<Expected<QByteArray>> document(const DocumentHash &hash);
    QFuture<Expected<>> saveCopy(const QString &path);
    // These first commit what is queued.
    QFuture<Expected<>> share(const QString &path, const ShareOptions &options);
    QFuture<Expected<MergeReport>> merge(const QStringList &paths, const ReviewerId &user, const MergeOptions &options);

signals:
    void saveStateChanged();
    void changedElsewhere();
    void merged();

private:
    template <typename Work>
    QFuture<std::invoke_result_t<Work>> post(Work work);
    QList<Batch> queued() const;

    // These run on the thread.
    Expected<ProjectFile *> file();
    Expected<> commitQueue();
    void commitBookmarks();
    void lookForOthers();

    const QString m_path;
    const ReviewerId m_user;
    QThread m_thread;
    QObject *m_onThread;
    std::unique_ptr<ProjectFile> m_file;
    qint64 m_lastRevision;

    mutable QMutex m_mutex; ///< guards the three below
    QList<Batch> m_queue;
    QList<Bookmark> m_bookmarks;
    std::optional<Error> m_error;
};

} // namespace caveat
