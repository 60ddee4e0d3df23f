#include "ui/common/WorkDialog.h"

#include "ui/common/Banner.h"
#include "ui/common/OperationBar.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QStyle>

namespace caveat {

WorkDialog::WorkDialog(QWidget *parent, const QString &title, const QString &introduction, const QString &action)
    : QDialog(parent),
      m_form(new QWidget),
      m_body(column(m_form, 8)),
      m_failure(new Banner("workFailure")),
      m_busy(new OperationBar),
      m_main(primaryButton(action, "workStart")),
      m_cancel(button(tr("Cancel"), "workCancel"))
{
    TypingSaver::commitAll(parent->window());
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    connect(m_busy, &OperationBar::committed, this, [this] { m_cancel->setEnabled(false); });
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
    resize(QSize(36, 32) * fontMetrics().height());
}

WorkDialog::~WorkDialog()
{
    m_busy->operation().cancel();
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

Operation WorkDialog::beginWork()
{
    setBusy(true);
    m_busy->follow({});
    return m_busy->operation();
}

void WorkDialog::endWork()
{
    setBusy(false);
    m_busy->stop();
}

void WorkDialog::setBusy(bool busy)
{
    m_failure->hide();
    m_form->setEnabled(!busy);
    m_main->setEnabled(!busy);
    m_cancel->setEnabled(true);
}

void WorkDialog::fail(const QString &message)
{
    endWork();
    m_failure->state(Tone::Critical, message);
}

void WorkDialog::succeed(const QString &message)
{
    accept();
    emit succeeded(message);
}

void WorkDialog::reject()
{
    if (m_busy->operation().cancel())
        QDialog::reject();
}

} // namespace caveat
