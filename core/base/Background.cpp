#include "core/base/Background.h"

#include <QCoreApplication>

namespace caveat {
namespace {

struct BackgroundPool : QThreadPool
{
    BackgroundPool()
    {
        // So that a short job need not wait for an export, which takes two.
        setMaxThreadCount(QThread::idealThreadCount() + 2);
        qAddPostRoutine([] { backgroundPool()->waitForDone(); });
    }
};

} // namespace

QThreadPool *backgroundPool()
{
    static BackgroundPool pool;
    return &pool;
}

} // namespace caveat
