#include "ui/common/WorkDialog.h"

#include "ui/common/Banner.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

namespace caveat {

WorkDialog::WorkDialog(QWidget *parent, const QString &title, const QString &introduction, const QString &action)
    : QDialog(parent),
      m_form(new QWidget),
      m_body(column(m_form, 8)),
      m_failure(new Banner("workFailure")),
      m_busy(new QProgressBar),
      m_main(primaryButton(action, "workStart")),
      m_cancel(button(tr("Cancel"), "workCancel"))
{
    TypingSaver::commitAll(parent->window());
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_busy->setRange(0, 0);
    m_busy->setAccessibleName(tr("Working"));
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_main, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_cancel, QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &WorkDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &WorkDialog::reject);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_busy);
    footer->addWidget(buttons);

    QVBoxLayout *layout = column(this, 10);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->addWidget(new Label(title, TextStyle::Heading));
    layout->addWidget(new Label(introduction, TextStyle::Body, Tone::Muted));
    layout->addWidget(m_failure);
    layout->addWidget(m_form, 1);
    layout->addLayout(footer);
    m_main->setDefault(true);
    setWork(Work::None);
    resize(QSize(36, 32) * fontMetrics().height());
}

QCheckBox *WorkDialog::addOption(const QString &text, const QString &explanation, const char *name)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(QLatin1StringView(name));
    box->setAccessibleDescription(explanation);
    auto *words = new Label(explanation, TextStyle::Small, Tone::Muted);
    words->setIndent(style()->pixelMetric(QStyle::PM_IndicatorWidth)
                     + style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing));
    auto *option = new QWidget;
    QVBoxLayout *layout = column(option, 0);
    layout->addWidget(box);
    layout->addWidget(words);
    m_body->addWidget(option);
    return box;
}

void WorkDialog::setWork(Work work)
{
    m_failure->hide();
    m_busy->setVisible(work != Work::None);
    m_form->setEnabled(work == Work::None);
    m_main->setEnabled(work == Work::None);
    m_cancel->setEnabled(work != Work::Writing);
}

void WorkDialog::fail(const QString &message)
{
    setWork(Work::None);
    m_failure->state(Tone::Critical, message);
}

void WorkDialog::succeed(const QString &message)
{
    accept();
    emit succeeded(message);
}

void WorkDialog::reject()
{
    if (m_cancel->isEnabled())
        QDialog::reject();
}

} // namespace caveat
