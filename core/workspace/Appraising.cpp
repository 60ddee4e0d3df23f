#include "core/workspace/Appraising.h"

#include "core/base/Tr.h"

namespace caveat {

Sheet sheetFor(Workspace &workspace, const PaperId &paper, const ChecklistPtr &checklist, ResultId result)
{
    const Paper &whole = workspace.paper(paper);
    const Appraisal appraisal = whole.appraisals.valueOr({workspace.review(paper), checklist->id});
    return {whole, appraisal, workspace.checklistCopies().value(appraisal.version, checklist), result};
}

QList<Sheet> sheetsOf(Workspace &workspace, const PaperId &paper, ResultId result)
{
    const Paper &whole = workspace.paper(paper);
    QList<Sheet> sheets;
    for (const Appraisal &appraisal : whole.appraisalsOf(workspace.review(paper))) {
        if (const ChecklistPtr checklist = workspace.checklistCopies().value(appraisal.version))
            sheets << Sheet(whole, appraisal, checklist, result);
    }
    return sheets;
}

Edit beginning(const Paper &paper, const ReviewId &review, const QList<ChecklistPtr> &checklists)
{
    Edit step{Tr::tr("add checklist")};
    int position = paper.appraisals.nextPosition();
    for (const ChecklistPtr &checklist : checklists) {
        if (paper.appraisals.find({review, checklist->id}))
            continue;
        step.changes.append(
            {paper.id, Appraisal{.id = {review, checklist->id}, .version = checklist->hash, .position = position++}});
        step.checklists << checklist;
    }
    return step;
}

} // namespace caveat
