#pragma once

#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

class Banner;
class Dialogs;

/// The checklists that can be added to the paper, those that suit its profile first.
class ChecklistChooser : public QWidget
{
    Q_OBJECT

public:
    ChecklistChooser(Walkthrough &walkthrough, Dialogs &dialogs);

    void refresh();

signals:
    void closed();

private:
    void addGroup(const QString &heading, const QList<ChecklistPtr> &checklists);
    void loadOwn();

    Walkthrough &m_walkthrough;
    Dialogs &m_dialogs;
    Banner *m_banner;
    QVBoxLayout *m_list;
};

} // namespace caveat
