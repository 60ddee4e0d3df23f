#include "ui/summary/SummaryEdits.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

namespace caveat {

void storeVerdict(Workspace &workspace, const PaperId &paper, const QString &text)
{
    workspace.edit(Tr::tr("verdict"), paper, Verdict{workspace.review(paper), text}, u"verdict"_s);
}

void changeSeverity(Workspace &workspace, const PaperId &paper, const QList<AnswerId> &answers,
                    const std::optional<SeverityChange> &change)
{
    Edit step{Tr::tr("change of severity")};
    for (const AnswerId &id : answers) {
        Answer answer = workspace.paper(paper).answers.valueOr(id);
        if (std::exchange(answer.severity, change) != change)
            step.changes.append({paper, answer});
    }
    workspace.edit(step);
}

void storeRemark(Workspace &workspace, const PaperId &paper, Remark remark)
{
    if (remark.id.isNull()) {
        remark.id = RemarkId::create();
        remark.review = workspace.review(paper);
        remark.position = workspace.paper(paper).remarks.nextPosition();
    }
    workspace.edit(remark.kind == RemarkKind::Flag ? Tr::tr("flag") : Tr::tr("strength"), paper, remark);
}

} // namespace caveat
