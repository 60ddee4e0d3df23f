#pragma once

#include "core/workspace/Workspace.h"
#include "ui/common/WorkDialog.h"

namespace caveat {

/// Erases removed papers for good, from the project and its backups.
class EraseDialog : public WorkDialog
{
    Q_OBJECT

public:
    EraseDialog(QWidget *parent, Workspace &workspace, QList<PaperId> papers);

private:
    void start() override;
    void eraseFromBackups(const Operation &operation);

    Workspace &m_workspace;
    QList<PaperId> m_papers;
    QCheckBox *m_fromBackups;
};

} // namespace caveat
