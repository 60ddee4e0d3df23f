#pragma once

#include "ui/shell/MainWindow.h"

namespace caveat {

/// Shows the first window, on a project. It imports `papers` or, if there are none, goes to where the user stopped.
/// A damaged project is recovered as `openOrRecover` does. Null if the user has cancelled.
Expected<std::unique_ptr<MainWindow>> launchWindow(const QString &project, IfMissing ifMissing, const Reviewer &user,
                                                   const QStringList &papers, Dialogs &dialogs);

} // namespace caveat
