#pragma once

#include "core/workspace/Workspace.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace caveat {

/// A tick box for each of the project's tags, for all the selected papers at once.
class TagEditor : public QWidget
{
    Q_OBJECT

public:
    explicit TagEditor(Workspace &workspace);

    void setPapers(const QList<PaperId> &papers);

private:
    void refresh();

    Workspace &m_workspace;
    QList<PaperId> m_papers;
    QListWidget *m_tags;
    QLineEdit *m_new;
};

} // namespace caveat
