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

/// Gives the tables a paper at a time, with the answers numbered throughout.
class AnswerTabulator
{
public:
    AnswerTabulator(const QList<Reviewer> &reviewers, ChecklistCopies checklists, PrivateNotes privateNotes);

    /// With their columns and no rows.
    const AnswerTables &blank() const { return m_blank; }
    AnswerTables rowsOf(const Paper &paper, const QString &label);
    qsizetype answerCount() const { return m_answerCount; }

private:
    class PaperRows;

    ChecklistCopies m_checklists;
    PrivateNotes m_privateNotes;
    QHash<ReviewerId, QString> m_names;
    qsizetype m_answerCount = 0;
    AnswerTables m_blank;
};

} // namespace caveat
