#pragma once

#include "core/appraisal/Paper.h"

namespace caveat {

/// An item with its answer.
struct Row
{
    const Item *item = nullptr;
    /// False when the profile, a condition or the view has switched it off. Its answer is kept but not counted.
    bool applies = true;
    /// As stored for this result, or blank. Edits start from this.
    Answer own;
    /// The same, filled in from the study's answer where `inherited`.
    Answer answer;
    bool inherited = false;
    const Option *chosen = nullptr;
    /// What a judgement's rule gives.
    const Option *suggested = nullptr;

    bool isOpen() const { return applies && !chosen; }
    bool departsFromRule() const { return chosen && suggested && chosen != suggested; }
    /// Of a question that applies and is answered.
    std::optional<Meaning> meaning() const;
    /// Of the flag or query that it raises, with the reviewer's change.
    std::optional<Severity> severity() const;
    std::optional<Severity> defaultSeverity() const;
};

/// Counts of questions. Those that are switched off or answered "not applicable" are in none of them.
struct Tally
{
    int applicable = 0;
    int met = 0;
    int partial = 0;
    int unmet = 0;
    int unknown = 0;
    int criticalFlags = 0;
    std::optional<Severity> worstFlag;
    int worstFlags = 0; ///< how many are that severe

    int answered() const { return met + partial + unmet + unknown; }
    int flags() const { return partial + unmet; }
};

/// How far the reviewer is through everything that asks for an answer, conditions and judgements too.
struct Progress
{
    int done = 0;
    int total = 0;

    bool isFinished() const { return done == total; }
    Progress &operator+=(const Progress &other);
};

struct Score
{
    double value = 0; ///< 0 to 100, rounded as the instrument says
    QString category;
};

/// One appraisal as it stands, for the study or for one result. A snapshot: it does not follow later edits.
class Sheet
{
public:
    Sheet(const Paper &paper, const Appraisal &appraisal, ChecklistPtr checklist, ResultId result = {});

    const Checklist &checklist() const { return *m_checklist; }
    const Appraisal &appraisal() const { return m_appraisal; }
    ResultId result() const { return m_result; }
    /// The name of the view if one is chosen, or else of the checklist.
    QString name() const;

    /// One for each item of the checklist.
    const QList<Row> &rows() const { return m_rows; }
    const Row *row(const ItemId &item) const;

    /// Of one section, or of all.
    Tally tally(std::optional<qsizetype> section = {}) const;
    Progress progress(std::optional<qsizetype> section = {}) const;
    /// Only where the instrument defines one, and only once everything is answered.
    std::optional<Score> score() const;
    /// Empty unless the checklist ends in advice and everything is answered.
    QString advice() const;

private:
    bool holds(const Condition &condition, const Profile &profile, std::optional<Testing> testing) const;
    const Option *suggestion(const Item &judgement) const;

    ChecklistPtr m_checklist;
    Appraisal m_appraisal;
    ResultId m_result;
    QList<Row> m_rows;
};

} // namespace caveat
