#pragma once

#include "core/appraisal/Sheet.h"

namespace caveat {

/// What one answer contributes to a summary. It has no place for a private note, so no report can show one.
struct Ground
{
    AnswerId answer;
    const Checklist *checklist = nullptr;
    const Item *item = nullptr;
    const Option *option = nullptr;
    QString resultName; ///< empty when it is said of the whole study
    Severity severity = Severity::Minor;
    std::optional<SeverityChange> changedSeverity;
    QString note;
    QList<Quote> quotes;
};

/// A flag, query or strength: either the answers that share a finding, or one remark of the reviewer's own.
struct Point
{
    Severity severity = Severity::Minor;
    QList<Ground> grounds; ///< the most severe first
    std::optional<Remark> remark;

    /// Of all its grounds, each once.
    QList<Quote> quotes() const;
};

/// Two answers to the same thing that cannot both be right.
struct Contradiction
{
    Ground favourable;
    Ground unfavourable;
};

/// One reviewer's findings on a paper, across checklists. It keeps alive the checklists that it points into.
struct Summary
{
    /// One for each checklist, for the study or for the result asked for.
    QList<Sheet> sheets;
    /// For the whole study only: each result on each checklist that is rated per result or has answers of the result's
    /// own.
    QList<Sheet> resultSheets;
    /// Each list has the most severe first.
    QList<Point> flags;
    QList<Point> queries;
    QList<Point> strengths;
    QList<Contradiction> contradictions;
    /// Marked "come back to this".
    QList<AnswerId> toRevisit;
    /// Changed in two places at once, and not yet settled.
    QList<AnswerId> conflicts;
    Progress progress;
    /// Questions that would be critical if unmet and have no answer yet.
    int criticalUnanswered = 0;
};

using ChecklistCopies = QHash<ChecklistHash, ChecklistPtr>;

/// A summary of the whole study also shows what was found in any one result, so that no flag is out of sight.
Summary summarise(const Paper &paper, const ReviewId &review, const ChecklistCopies &checklists, ResultId result = {});

int countAt(const QList<Point> &points, Severity severity);

} // namespace caveat
