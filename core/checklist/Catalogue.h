#pragma once

#include "core/checklist/Checklist.h"

namespace caveat {

/// The checklists that ship with Caveat, in the order they are offered.
const QList<ChecklistPtr> &builtInChecklists();

ChecklistPtr findChecklist(const QList<ChecklistPtr> &checklists, const ChecklistId &id);

/// Checklists that are offered together for a new paper.
struct Route
{
    QString name;
    QString description;
    QList<ChecklistPtr> checklists;
};

QList<Route> routes();

} // namespace caveat
