#pragma once

#include "core/store/ProjectFile.h"

#include <QFuture>
#include <QMutex>
#include <QThread>

namespace caveat {

/// Commits batches in order on a thread of its own. One that fails stays queued, with all after it, and is
/// tried again every half second. If the file is moved, or replaced by one that lacks work, nothing is written to what
/// stands at its path, and all that was written counts as unsaved again. Its signals come from that thread.
class Writer : public QObject
{
    Q_OBJECT

public:
    /// `latest` is what the caller has read, so that anything newer is known to be someone else's.
    Writer(QString path, ReviewerId user, const Milestone &latest);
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
    QFuture<Expected<>> saveCopy(const QString &path, const Batch &also, const Operation &operation);
    // These first commit what is queued.
    QFuture<Expected<>> share(const QString &path, const ShareOptions &options, const Operation &operation);
    QFuture<Expected<MergeReport>> merge(const QStringList &paths, const ReviewerId &user, const MergeOptions &options,
                                         const Operation &operation);
    /// Gives every id that the papers have had.
    QFuture<Expected<QList<PaperId>>> erasePapers(const QList<PaperId> &papers, const Operation &operation);

signals:
    void saveStateChanged();
    void changedElsewhere();
    /// By a merge or an erasure, after which the listing was read.
    void rewritten(const std::shared_ptr<caveat::Expected<caveat::Listing>> &listing);

private:
    template <typename Work>
    QFuture<std::invoke_result_t<Work>> post(Work work);
    QList<Batch> queued() const;

    // These run on the thread.
    Expected<ProjectFile *> file();
    /// The file that is at the path now, if that is still the project.
    Expected<ProjectFile *> reopen(std::chrono::milliseconds patience);
    Error disown(const QString &why);
    Expected<> commitQueue(std::chrono::milliseconds patience = usualPatience);
    Expected<ProjectFile *> fileWithQueueCommitted();
    void noteRewriting();
    void commitBookmarks();
    void lookForOthers();

    const QString m_path;
    const ReviewerId m_user;
    QThread m_thread;
    QObject *m_onThread;
    std::unique_ptr<ProjectFile> m_file;
    Milestone m_latest;
    QList<Batch> m_written; ///< without their documents

    mutable QMutex m_mutex; ///< guards the three below
    QList<Batch> m_queue;
    QList<Bookmark> m_bookmarks;
    std::optional<Error> m_error;
};

} // namespace caveat
