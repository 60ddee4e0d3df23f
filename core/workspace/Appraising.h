#pragma once

#include "core/workspace/Workspace.h"

namespace caveat {

/// The user's appraisal on that checklist, on the version that it began with; or a blank one if they have none.
Sheet sheetFor(Workspace &workspace, const PaperId &paper, const ChecklistPtr &checklist, ResultId result = {});

/// One for each appraisal that the user has begun.
QList<Sheet> sheetsOf(Workspace &workspace, const PaperId &paper, ResultId result = {});

/// An edit that begins the reviewer's appraisal on each of the checklists that they have not begun.
Edit beginning(const Paper &paper, const ReviewId &review, const QList<ChecklistPtr> &checklists);

} // namespace caveat
