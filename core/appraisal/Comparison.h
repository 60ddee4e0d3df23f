#pragma once

#include "core/appraisal/Change.h"
#include "core/appraisal/Summary.h"
#include "core/stats/Agreement.h"

namespace caveat {

/// One reviewer's answer to an item.
struct Vote
{
    ReviewerId reviewer;
    Answer answer;
    /// Null while unanswered, switched off or in conflict.
    const Option *option = nullptr;
    bool applies = true;
    /// The versions to choose from, if it was changed in two places.
    QList<Answer> versions;
};

struct ComparedItem
{
    const Item *item = nullptr;
    QList<Vote> votes; ///< in the order of the comparison's reviewers
    Vote consensus;

    int answered() const;
    int countOf(const Option &option) const;
    /// The share of pairs of reviewers whose answers differ.
    double dispute() const;
    bool isDisputed() const { return dispute() > 0; }
    bool hasConflict() const;
    /// The answer that two or more gave, if no one gave another.
    const Option *unanimous() const;
    /// Everyone's, each once.
    QList<Quote> quotes() const;
};

/// What is compared: one checklist on one round of a paper, for the study or for one result.
struct ComparisonScope
{
    int round = 1;
    ChecklistId checklist;
    ResultId result;
};

/// Everyone's answers side by side. A snapshot, which keeps alive the checklist that it points into.
struct Comparison
{
    PaperId paper;
    ComparisonScope scope;
    /// The latest version that any of them used. Null if no one has begun.
    ChecklistPtr checklist;
    bool mixesVersions = false;
    /// Those who have answered anything, by name.
    QList<Reviewer> reviewers;
    QList<Sheet> sheets; ///< one for each reviewer
    std::optional<Sheet> consensus;
    /// Those that apply to anyone, in the checklist's order.
    QList<ComparedItem> items;

    const ComparedItem *find(const ItemId &item) const;
    /// Conflicts and then the widest splits lead; the rest keep their order.
    QList<ComparedItem> mostDisputedFirst() const;
};

Comparison compare(const Paper &paper, const ComparisonScope &scope, const ChecklistCopies &checklists,
                   const QList<Reviewer> &everyone);

/// "8 reviewers differ on 5 of 12 items"
QString disputeText(const Comparison &comparison);
/// How far the consensus has come.
QString consensusText(const Comparison &comparison);

/// The checklists that anyone has begun on that round, the most used first.
QList<ChecklistPtr> comparableChecklists(const Paper &paper, int round, const ChecklistCopies &checklists);

/// The changes that begin the consensus if need be, and give it each unanimous answer that it has no answer for.
QList<Change> adoptUnanimous(const Paper &paper, const Comparison &comparison);

/// The changes that make `option` the consensus, with the quotes of those who chose it. Null takes it back. A
/// consensus that has not been begun starts from the unanimous items.
QList<Change> agreeOn(const Paper &paper, const Comparison &comparison, const ItemId &item, const Option *option);

/// Of questions only, since judgements follow from them and have other scales; an item has its own figure whatever
/// it is. Each item of each paper is one subject. The consensus is not a rater.
struct AgreementTable
{
    int papers = 0; ///< with an item that two or more have answered
    Agreement overall;
    QList<Agreement> sections; ///< in the order of the checklist's
    QList<Agreement> items;    ///< likewise
};

AgreementTable agreementTable(const Checklist &checklist, const QList<Comparison> &papers);

} // namespace caveat
