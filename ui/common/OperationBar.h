#pragma once

#include "core/base/Operation.h"

#include <QProgressBar>
#include <QTimer>

namespace caveat {

/// Shows how far an operation has come. Hidden while it follows none.
class OperationBar : public QProgressBar
{
    Q_OBJECT

public:
    OperationBar();

    void follow(const Operation &operation);
    void stop();
    /// Stops, and cancels the operation unless it is too late for that.
    void abandon();
    const Operation &operation() const { return m_operation; }

signals:
    /// The operation can no longer be cancelled.
    void committed();

private:
    void showShare();

    Operation m_operation;
    QTimer m_poll;
};

} // namespace caveat
