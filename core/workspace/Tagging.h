#pragma once

#include "core/workspace/Workspace.h"

namespace caveat {

/// Those of the papers in the library, in alphabetical order.
QList<TagName> tagsInUse(const Workspace &workspace);

/// One step of the undo history. A name that differs only in case or spacing from one in use stands for that one.
void addTag(Workspace &workspace, const QList<PaperId> &papers, const QString &name);
void removeTag(Workspace &workspace, const QList<PaperId> &papers, const TagName &tag);

} // namespace caveat
