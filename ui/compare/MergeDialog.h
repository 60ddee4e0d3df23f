#pragma once

#include "core/workspace/Workspace.h"

class QWidget;

namespace caveat {

class Dialogs;

/// Asks for returned files, shows what they would bring, and merges them if the user agrees. `done` gets a sentence
/// for the user.
void askToMerge(QWidget *parent, Workspace &workspace, Dialogs &dialogs,
                const std::function<void(const QString &)> &done);

} // namespace caveat
