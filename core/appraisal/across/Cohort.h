#pragma once

#include "core/appraisal/Summary.h"

namespace caveat {

/// One reviewer's appraisals of several papers on one checklist.
struct Cohort
{
    /// A study, or one of its results.
    struct Unit
    {
        QString label; ///< as "Lee 2020: hip model"; no two are the same
        Sheet sheet;
        /// False for a result that only adds to a study which is a unit itself.
        bool isCounted = true;
    };

    ChecklistPtr checklist; ///< the latest version among them; null if there is no appraisal
    QList<Unit> units;
    QList<Summary> summaries; ///< one for each paper that was appraised
    int notAppraised = 0;
};

/// Takes each paper's latest round that the reviewer has appraised on that checklist.
Cohort gatherCohort(const QList<Paper> &papers, const ReviewerId &reviewer, const ChecklistId &checklist,
                    const ChecklistCopies &copies);

/// "Lee 2020" for each, with "a", "b" and so on after those that would be the same.
QStringList studyLabels(const QList<Citation> &citations);

struct ChecklistUse
{
    ChecklistPtr checklist;
    std::map<ReviewerId, int> papersByReviewer;
};

/// The checklists on which someone has answered, first those with judgements and then the most used.
QList<ChecklistUse> checklistsInUse(const QList<Paper> &papers, const ChecklistCopies &copies);

/// The consensus if there is one, or else the user, or else whoever has appraised most.
ReviewerId usualReviewer(const ChecklistUse &use, const ReviewerId &user);

bool hasJudgements(const Checklist &checklist);

} // namespace caveat
