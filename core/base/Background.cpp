#include "core/base/Background.h"

#include <QCoreApplication>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

void returnFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace caveat
