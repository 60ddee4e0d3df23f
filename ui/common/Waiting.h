#pragma once

#include "core/base/Operation.h"

#include <QFuture>

class QWidget;

namespace caveat {

/// False if the user has cancelled.
bool waitUntilFinished(const QFuture<void> &work, const Operation &operation, const QString &activity, QWidget *parent);

/// For work during which the user can do nothing else. The window goes on being drawn, and unless the work is soon
/// done a dialog shows its progress and offers to cancel.
template <typename T>
Expected<T> waitFor(QFuture<Expected<T>> work, const Operation &operation, const QString &activity, QWidget *parent)
{
    if (!waitUntilFinished(QFuture<void>(work), operation, activity, parent))
        return failure(Operation::cancellation());
    return work.takeResult();
}

} // namespace caveat
