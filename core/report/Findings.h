#pragma once

#include "core/appraisal/Summary.h"
#include "core/report/SectionChart.h"

// What the Summary screen and the reports both show, so that they cannot disagree.
namespace caveat {

class Workspace;

/// One reviewer's work on one paper, as it stood when gathered.
struct Findings
{
    Paper paper;
    Reviewer reviewer;
    ReviewId review;
    ResultId result; ///< null for the whole study
    Summary summary;
    QString reviewQuestion;
    ChecklistCopies checklists; ///< for looking back at earlier rounds

    QString resultName(const ResultId &id) const { return paper.results.valueOr(id).name; }
    QString verdict() const { return paper.verdicts.valueOr(review).text; }
    /// The sheets of each result on the checklist of `study`.
    QList<Sheet> resultSheetsOf(const Sheet &study) const;
    /// Those that speak for a checklist: each result's where it is rated per result, or else `study` itself.
    QList<Sheet> ratedSheetsOf(const Sheet &study) const;
};

/// Of the round that the workspace shows.
Findings findingsOf(Workspace &workspace, const PaperId &paper, const ReviewerId &reviewer, ResultId result = {});

/// Everyone with an appraisal, a remark or a verdict in that round.
QList<Reviewer> reviewersWithWork(Workspace &workspace, const PaperId &paper);

/// What there is to say of a flag, query or strength besides its headline and quotes. Any part may be empty.
struct PointDetails
{
    QStringList notes;
    QString why;
    QString ask;
    QStringList severityChanges; ///< each with its reason
    QStringList working;
};

PointDetails detailsOf(const Point &point);

/// The domain and overall judgements of one checklist: a row for each judgement, a column for each result.
struct JudgementTable
{
    struct Rating
    {
        AnswerId answer;
        QString text;
        std::optional<Meaning> meaning; ///< only once the reviewer has chosen
    };
    struct Judgement
    {
        QString title;
        QList<Rating> ratings;
    };

    QString checklist;
    QStringList results;
    QList<Judgement> judgements;
};

/// More results than fit across a page continue in a further table.
QList<JudgementTable> judgementTables(const Findings &findings);

/// The score or advice of each checklist that ends in one.
QStringList outcomesOf(const Findings &findings);

QList<SectionChart> chartsOf(const Findings &findings, const Sheet &study);

/// "PRIME 2020, 2.3 Missing values", with the result's name if it has one.
QString questionName(const Findings &findings, const AnswerId &id);
/// The question, with the answers that were given to it in different places.
QString conflictText(const Findings &findings, const AnswerId &id);

} // namespace caveat
