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
/// The user can cancel `opening` if it takes long.
Expected<OpenedProject> openOrRecover(const QString &path, const Reviewer &user, IfMissing ifMissing, Dialogs &dialogs,
                                      QWidget *parent, const Operation &opening = {});

/// When a backup was made, as people write it.
QString timeText(const QDateTime &time);

} // namespace caveat
