#include "ui/reader/Job.h"

#include <QCoreApplication>
#include <QPointer>

namespace caveat {

void Job::abandon()
{
    if (m_wanted)
        *m_wanted = false;
}

QThreadPool *Job::pool()
{
    static QPointer<QThreadPool> threads;
    if (!threads) {
        threads = new QThreadPool(QCoreApplication::instance());
        // One each for pages, the search, the marks, and a document that is being left.
        threads->setMaxThreadCount(4);
    }
    return threads;
}

} // namespace caveat
