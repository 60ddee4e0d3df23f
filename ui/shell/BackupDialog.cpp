#include "ui/shell/BackupDialog.h"

#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Parts.h"
#include "ui/shell/Recovery.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace caveat {

BackupDialog::BackupDialog(QWidget *parent, const QString &project, Dialogs &dialogs)
    : WorkDialog(parent, tr("Backups"),
                 tr("Caveat backs up the open project every five minutes. A backup is restored as a new project, so "
                    "nothing is overwritten."),
                 tr("Restore as…")),
      m_dialogs(dialogs),
      m_projects{Backups(project)},
      m_chooser(new QComboBox),
      m_list(new QListWidget),
      m_place(new Label({}, TextStyle::Small, Tone::Muted)),
      m_delete(button(tr("Delete these backups…"), "deleteBackups"))
{
    for (const Backups &other : Backups::ofEveryProject()) {
        if (other.project() != m_projects.first().project())
            m_projects << other;
    }
    for (const Backups &backups : std::as_const(m_projects)) {
        const QFileInfo file(backups.project());
        m_chooser->addItem(tr("%1, in %2").arg(file.fileName(), QDir::toNativeSeparators(file.path())));
    }
    m_chooser->setObjectName("backupProject"_L1);
    m_chooser->setAccessibleName(tr("Project"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setObjectName("backupList"_L1);
    m_list->setAccessibleName(tr("Backups"));
    m_delete->setAutoDefault(false);

    body()->addWidget(m_chooser);
    body()->addWidget(m_list, 1);
    body()->addWidget(m_place);
    body()->addWidget(m_delete, 0, Qt::AlignLeft);
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &BackupDialog::showBackups);
    connect(m_delete, &QPushButton::clicked, this, &BackupDialog::deleteBackups);
    showBackups();
    m_list->setFocus();
}

const Backups &BackupDialog::chosen() const
{
    return m_projects.at(m_chooser->currentIndex());
}

void BackupDialog::showBackups()
{
    m_backups = chosen().list();
    m_list->clear();
    for (const Backup &backup : std::as_const(m_backups))
        m_list->addItem(
            tr("%1 · %Ln change(s) stored", nullptr, static_cast<int>(backup.lastRevision)).arg(timeText(backup.made)));
    m_list->setCurrentRow(0);
    m_place->setText(m_backups.isEmpty() ? tr("This project has no backup yet.")
                                         : tr("Kept in %1").arg(QDir::toNativeSeparators(chosen().folder())));
    mainButton()->setEnabled(!m_backups.isEmpty());
    m_delete->setEnabled(!m_backups.isEmpty());
}

void BackupDialog::start()
{
    const QString name = tr("%1 restored.caveat").arg(QFileInfo(chosen().project()).completeBaseName());
    const QString path = m_dialogs.saveFile(this, tr("Restore as"), name, tr("Caveat project (*.caveat)"));
    if (path.isEmpty())
        return;
    const Backup backup = m_backups.at(m_list->currentRow());
    whenDone(inBackground(&Backups::restore, chosen(), backup, path, beginWork()), this,
             [this, path, backup](const Expected<> &outcome) {
                 if (!outcome)
                     return fail(outcome.error().message);
                 accept();
                 emit restored(path, tr("This is the backup from %1, saved as %2.")
                                         .arg(timeText(backup.made), QDir::toNativeSeparators(path)));
             });
}

void BackupDialog::deleteBackups()
{
    const QString question = tr("Delete every backup of %1? The project itself is not touched, and is backed up again "
                                "whenever it is open.")
                                 .arg(QDir::toNativeSeparators(chosen().project()));
    if (!m_dialogs.confirm(this, question, tr("Delete the backups")))
        return;
    beginWork().commit();
    whenDone(inBackground(&Backups::removeAll, chosen()), this, [this](const Expected<> &outcome) {
        outcome ? endWork() : fail(outcome.error().message);
        showBackups();
    });
}

} // namespace caveat
