#pragma once

#include "core/store/Backups.h"
#include "ui/common/WorkDialog.h"

class QComboBox;
class QListWidget;

namespace caveat {

class Dialogs;
class Label;

/// Lists the backups of each project, and restores one as a new project.
class BackupDialog : public WorkDialog
{
    Q_OBJECT

public:
    /// It starts on the backups of `project`.
    BackupDialog(QWidget *parent, const QString &project, Dialogs &dialogs);

signals:
    void restored(const QString &path, const QString &news);

private:
    void start() override;
    void showBackups();
    void deleteBackups();
    const Backups &chosen() const;

    Dialogs &m_dialogs;
    QList<Backups> m_projects;
    QList<Backup> m_backups;
    QComboBox *m_chooser;
    QListWidget *m_list;
    Label *m_place;
    QPushButton *m_delete;
};

} // namespace caveat
