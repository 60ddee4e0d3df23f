#pragma once

#include "core/base/Operation.h"

#include <QDialog>

class QCheckBox;
class QVBoxLayout;

namespace caveat {

class Banner;
class OperationBar;

/// A dialog for work that takes a while and may fail. Closing it cancels the work, unless it is too late for that.
class WorkDialog : public QDialog
{
    Q_OBJECT

public:
    ~WorkDialog() override;

    void reject() override;

signals:
    void succeeded(const QString &message);

protected:
    WorkDialog(QWidget *parent, const QString &title, const QString &introduction, const QString &action);

    /// Runs when the main button is pressed.
    virtual void start() = 0;

    QVBoxLayout *body() const { return m_body; }
    QPushButton *mainButton() const { return m_main; }
    QPushButton *cancelButton() const { return m_cancel; }
    QCheckBox *addOption(const QString &text, const QString &explanation, const char *name);
    /// Gives the operation to pass to the work.
    Operation beginWork();
    void endWork();
    void fail(const QString &message);
    void succeed(const QString &message);

private:
    void setBusy(bool busy);

    QWidget *m_form;
    QVBoxLayout *m_body;
    Banner *m_failure;
    OperationBar *m_busy;
    QPushButton *m_main;
    QPushButton *m_cancel;
};

} // namespace caveat
