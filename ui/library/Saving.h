#pragma once

#include "core/workspace/Exporting.h"
#include "core/workspace/Workspace.h"

namespace caveat {

class Banner;
class Dialogs;

/// Asks where to save, writes those papers off the GUI thread, and says in the banner how it went.
void askAndExport(Workspace &workspace, Dialogs &dialogs, Banner &banner, const QList<PaperId> &papers,
                  ExportRequest request);

/// Follows the work in the banner, and then tells what it says, with a button that opens the file.
void reportSaving(const QFuture<Expected<QString>> &work, const Operation &operation, const QString &path,
                  Dialogs &dialogs, Banner &banner);

} // namespace caveat
