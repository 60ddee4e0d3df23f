#pragma once

#include <QFutureWatcher>

namespace caveat {

/// Hands the future's result to `take` on the thread of `context`, unless that has been destroyed by then.
/// `QFuture::then` with a context does not allow for that before Qt 6.6.
template <typename T, typename Take>
void whenDone(const QFuture<T> &future, QObject *context, Take take)
{
    auto *watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, take = std::move(take)] {
        watcher->deleteLater();
        take(watcher->result());
    });
    watcher->setFuture(future);
}

/// The same for a large result that no one else waits for, which is moved and not copied.
template <typename T, typename Take>
void takeWhenDone(const QFuture<T> &future, QObject *context, Take take)
{
    auto *watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, take = std::move(take)] {
        watcher->deleteLater();
        take(watcher->future().takeResult());
    });
    watcher->setFuture(future);
}

} // namespace caveat
