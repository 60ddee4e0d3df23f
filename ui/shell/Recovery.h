#pragma once

#include "core/workspace/Workspace.h"

class QWidget;

namespace caveat {

class Dialogs;

struct OpenedProject
{
    std::unique_ptr<Workspace> workspace;
    QString news; ///< what was restored, if anything
};

/// If the project is damaged and has a sound backup, offers to set it aside and open that in its place.
Expected<OpenedProject> openOrRecover(const QString &path, const Reviewer &user, IfMissing ifMissing, Dialogs &dialogs,
                                      QWidget *parent);

/// When a backup was made, as people write it.
QString timeText(const QDateTime &time);

} // namespace caveat
