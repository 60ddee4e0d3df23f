#pragma once

#include "core/appraisal/Summary.h"
#include "core/exchange/DataTable.h"

namespace caveat {

enum class PrivateNotes { LeftOut, Included };

/// Everyone's work on some papers. docs/library.md describes the columns.
struct AnswerTables
{
    DataTable answers; ///< a row for each answer as it was given; inherited ones are not repeated
    DataTable quotes;  ///< a row for each quote of an answer
    DataTable remarks; ///< reviewers' own flags, strengths and verdicts
    DataTable papers;
};

AnswerTables answerTables(const QList<Paper> &papers, const QList<Reviewer> &reviewers,
                          const ChecklistCopies &checklists, PrivateNotes privateNotes);

/// The same, with each answer's quotes inside it.
QByteArray answersJson(const AnswerTables &tables);

} // namespace caveat
