#pragma once

#include "core/workspace/Workspace.h"

// The user's edits on the Summary screen, each one step to undo.
namespace caveat {

/// Successive calls are undone together, as typing.
void storeVerdict(Workspace &workspace, const PaperId &paper, const QString &text);

/// With no change, back to the default.
void changeSeverity(Workspace &workspace, const PaperId &paper, const QList<AnswerId> &answers,
                    const std::optional<SeverityChange> &change);

/// One with a null id is added as the user's last.
void storeRemark(Workspace &workspace, const PaperId &paper, Remark remark);

} // namespace caveat
