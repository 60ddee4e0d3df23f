#pragma once

#include "core/appraisal/Records.h"

// What sharing and merging take and give. docs/teams.md has the rules.
namespace caveat {

struct ShareOptions
{
    QList<PaperId> papers;
    bool blind = false; ///< no one's work, and so no private notes either
    bool documents = true;
    bool privateNotes = false;
    /// One to offer to colleagues, besides any that has been begun on the papers. May be null.
    ChecklistPtr checklist;
};

struct MergeOptions
{
    bool othersPrivateNotes = false;
    bool dryRun = false;
};

/// What a merge has done, or would do.
struct MergeReport
{
    struct Contribution
    {
        Reviewer reviewer;
        int answers = 0; ///< new or changed
        int papers = 0;  ///< that hold those answers
    };

    int newPapers = 0;
    int matchedPapers = 0;
    int papersInRemoved = 0; ///< of those matched
    /// Of everyone with work in the files, by name.
    QList<Contribution> contributions;
    /// New or changed records of every kind, and documents.
    int changes = 0;
    /// Answers in the files' papers that are left with more than one version.
    int conflicts = 0;
    int privateNotesLeftOut = 0;
    /// Papers, documents and results that were removed in a file, and stay here.
    int removalsLeftOut = 0;

    int answers() const;
    QList<Reviewer> reviewers() const;
};

/// A line for each thing that is worth knowing, but not the contributions.
QStringList describe(const MergeReport &report);
/// "28 answers on 1 paper"
QString describe(const MergeReport::Contribution &contribution);

} // namespace caveat
