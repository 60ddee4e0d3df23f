#pragma once

#include "core/workspace/Workspace.h"

class QWidget;

namespace caveat {

class Dialogs;

/// Opens the dialog that writes a copy for colleagues, with `paper` chosen. `done` gets a sentence for the user.
void askToShare(QWidget *parent, Workspace &workspace, Dialogs &dialogs, const PaperId &paper,
                const std::function<void(const QString &)> &done);

} // namespace caveat
