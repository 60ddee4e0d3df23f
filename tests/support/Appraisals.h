#pragma once

#include "core/appraisal/Summary.h"
#include "core/checklist/Catalogue.h"
#include "core/workspace/Workspace.h"
#include "tests/support/Testing.h"

namespace caveat::test {

inline ChecklistPtr builtIn(const char *id)
{
    return findChecklist(builtInChecklists(), {QString::fromUtf8(id)});
}

/// The user's summary of the paper.
inline Summary summaryOf(Workspace &workspace, const PaperId &paper)
{
    return summarise(workspace.paper(paper), workspace.review(paper), workspace.checklistCopies());
}

/// A paper in memory that one reviewer answers, with no project behind it.
struct Desk
{
    Paper paper{PaperId::create()};
    ReviewId review{ReviewerId::create()};
    ChecklistCopies copies;

    Appraisal begin(const ChecklistPtr &checklist)
    {
        copies.insert(checklist->hash, checklist);
        if (!paper.appraisals.find({review, checklist->id}))
            paper.appraisals.put({{review, checklist->id}, checklist->hash, {}, paper.appraisals.nextPosition()});
        return paper.appraisals.valueOr({review, checklist->id});
    }

    Answer stored(const char *checklist, const QString &item, ResultId result = {})
    {
        return paper.answers.valueOr({begin(builtIn(checklist)).id, {item}, result});
    }

    /// `pairs` is "ITEM=ANSWER ITEM=ANSWER".
    void answer(const char *checklist, const QString &pairs, ResultId result = {})
    {
        for (const QString &pair : pairs.split(u' ')) {
            Answer given = stored(checklist, pair.section(u'=', 0, 0), result);
            given.setValue({pair.section(u'=', 1)});
            paper.answers.put(given);
        }
    }

    /// Every item that offers that answer.
    void answerAll(const char *checklist, const QString &value)
    {
        for (const Item &item : builtIn(checklist)->items) {
            if (item.option({value}))
                answer(checklist, item.id.text + u'=' + value);
        }
    }

    ResultId addResult(const QString &name, std::optional<Testing> testing = {})
    {
        const ResultId id = ResultId::create();
        paper.results.put({id, name, testing, paper.results.nextPosition()});
        return id;
    }

    Sheet sheet(const char *checklist, ResultId result = {})
    {
        return {paper, begin(builtIn(checklist)), builtIn(checklist), result};
    }

    Summary summary(ResultId result = {}) const { return summarise(paper, review, copies, result); }
};

} // namespace caveat::test
