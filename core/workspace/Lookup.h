#pragma once

#include "core/workspace/Workspace.h"

// Finding things by what a person types. Each error says what could have been meant.
namespace caveat {

/// By id, DOI, whole title, or a part of one title only. The paper is loaded.
Expected<PaperId> lookUpPaper(Workspace &workspace, const QString &text);

/// A name that no one has gives a new reviewer, who is stored with their first change.
Expected<Reviewer> lookUpReviewer(const Workspace &workspace, const QString &name);

Expected<ChecklistPtr> lookUpChecklist(const QList<ChecklistPtr> &checklists, const QString &id);
Expected<const Item *> lookUpItem(const Checklist &checklist, const QString &id);
Expected<const Option *> lookUpOption(const Item &item, const QString &id);
Expected<Result> lookUpResult(const Paper &paper, const QString &name);

/// Without any "https://doi.org/" or "doi:" before it.
QString bareDoi(const QString &text);

} // namespace caveat
