#pragma once

#include <QDialog>

class QCheckBox;
class QProgressBar;
class QVBoxLayout;

namespace caveat {

class Banner;

/// A dialog for work that takes a while, may fail, and cannot be left half-way.
class WorkDialog : public QDialog
{
    Q_OBJECT

public:
    void reject() override;

signals:
    void succeeded(const QString &message);

protected:
    enum class Work { None, Reading, Writing };

    WorkDialog(QWidget *parent, const QString &title, const QString &introduction, const QString &action);

    /// Runs when the main button is pressed.
    virtual void start() = 0;

    QVBoxLayout *body() const { return m_body; }
    QPushButton *mainButton() const { return m_main; }
    QPushButton *cancelButton() const { return m_cancel; }
    QCheckBox *addOption(const QString &text, const QString &explanation, const char *name);
    void setWork(Work work);
    void fail(const QString &message);
    void succeed(const QString &message);

private:
    QWidget *m_form;
    QVBoxLayout *m_body;
    Banner *m_failure;
    QProgressBar *m_busy;
    QPushButton *m_main;
    QPushButton *m_cancel;
};

} // namespace caveat
