#include "ui/common/OperationBar.h"

namespace caveat {

OperationBar::OperationBar()
{
    setAccessibleName(tr("Progress"));
    setTextVisible(false);
    setMinimumWidth(8 * fontMetrics().height());
    hide();
    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        setValue(qRound(m_operation.share() * maximum()));
        if (!m_operation.canCancel())
            emit committed();
    });
}

void OperationBar::follow(const Operation &operation)
{
    m_operation = operation;
    setValue(0);
    show();
    m_poll.start();
}

void OperationBar::stop()
{
    m_operation = {};
    m_poll.stop();
    hide();
}

} // namespace caveat
