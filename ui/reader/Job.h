#pragma once

#include <QThreadPool>

#include <atomic>
#include <memory>

namespace caveat {

/// One piece of work off the GUI thread. Starting another, or destroying the Job, abandons it without waiting.
class Job
{
public:
    Job() = default;
    ~Job() { abandon(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work` must own all that it uses. `done` gets its result on the GUI thread, unless it was abandoned.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        abandon();
        m_wanted = std::make_shared<std::atomic_bool>(true);
        QThreadPool *threads = pool();
        threads->start([threads, wanted = m_wanted, work = std::move(work), done = std::move(done)] {
            if (!*wanted)
                return;
            QMetaObject::invokeMethod(threads, [wanted, done, result = work()] {
                if (wanted->exchange(false))
                    done(result);
            });
        });
    }

    void abandon();
    bool isRunning() const { return m_wanted && *m_wanted; }

private:
    /// Not the background pool, where a page would queue behind the search for evidence.
    static QThreadPool *pool();

    std::shared_ptr<std::atomic_bool> m_wanted;
};

} // namespace caveat
