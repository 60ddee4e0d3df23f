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
        showShare();
        if (!m_operation.canCancel())
            emit committed();
    });
}

void OperationBar::follow(const Operation &operation)
{
    m_operation = operation;
    showShare();
    show();
    m_poll.start();
}

void OperationBar::showShare()
{
    // Without a maximum it shows only that it is busy.
    const int percent = qRound(m_operation.share() * 100);
    setMaximum(percent > 0 ? 100 : 0);
    setValue(percent);
}

void OperationBar::stop()
{
    m_operation = {};
    m_poll.stop();
    hide();
}

void OperationBar::abandon()
{
    m_operation.cancel();
    stop();
}

} // namespace caveat
