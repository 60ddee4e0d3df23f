#include "ui/common/Waiting.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/common/OperationBar.h"
#include "ui/common/Parts.h"

#include <QDialog>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QPushButton>

namespace caveat {
namespace {

class WaitDialog : public QDialog
{
public:
    WaitDialog(const Operation &operation, const QString &activity, QWidget *parent) : QDialog(parent)
    {
        setObjectName("waitDialog"_L1);
        setWindowTitle(Tr::tr("Please wait"));
        QPushButton *cancel = button(Tr::tr("Cancel"), "waitCancel");
        QVBoxLayout *layout = column(this, 10);
        layout->setContentsMargins(20, 16, 20, 16);
        layout->addWidget(new Label(activity));
        layout->addWidget(m_bar);
        layout->addWidget(cancel, 0, Qt::AlignRight);
        setMinimumWidth(26 * fontMetrics().height());
        m_bar->follow(operation);
        connect(cancel, &QPushButton::clicked, this, &WaitDialog::reject);
        connect(m_bar, &OperationBar::committed, cancel, [cancel] { cancel->setEnabled(false); });
    }

    void reject() override
    {
        if (m_bar->operation().cancel())
            QDialog::reject();
    }

private:
    OperationBar *m_bar = new OperationBar;
};

} // namespace

bool waitUntilFinished(const QFuture<void> &work, const Operation &operation, const QString &activity, QWidget *parent)
{
    QFutureWatcher<void> watcher;
    watcher.setFuture(work);
    QEventLoop briefly;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &briefly, &QEventLoop::quit);
    QTimer::singleShot(300, &briefly, &QEventLoop::quit);
    briefly.exec(QEventLoop::ExcludeUserInputEvents);
    if (work.isFinished())
        return true;

    WaitDialog dialog(operation, activity, parent);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted || !operation.cancel();
}

} // namespace caveat
