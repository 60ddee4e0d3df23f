#pragma once

#include "core/appraisal/Comparison.h"
#include "core/workspace/Workspace.h"

namespace caveat {

/// A team's answers on one paper as the project changes, and the edits that settle them.
class Discussion : public QObject
{
    Q_OBJECT

public:
    explicit Discussion(Workspace &workspace, QObject *parent = nullptr);

    Workspace &workspace() const { return m_workspace; }
    const Paper &paper() const { return m_workspace.paper(m_paper); }
    void setPaper(const PaperId &paper);
    /// Null for the checklist that most have used, and for the whole study.
    void setScope(const ChecklistId &checklist, const ResultId &result);

    QList<ChecklistPtr> checklists() const;
    /// Valid until the next `changed`.
    const Comparison &comparison() const;
    QString nameOf(const ReviewerId &reviewer) const;

    /// Whether there is anything to see but the user's own answers.
    bool hasOthers() const;
    /// Others' answers stay hidden until the user has finished this checklist or chooses to look.
    bool mayLook() const;
    void look();
    Progress ownProgress() const;

    /// On the item's answer in that place, from 0. The same answer again takes it back.
    void agree(const ItemId &item, qsizetype position);
    void setNote(const AnswerId &agreed, const QString &note);
    void setVerdict(const QString &text);
    QString verdict() const;
    /// How many unanimous answers the consensus lacks.
    int adoptable() const;
    void adoptUnanimous();
    /// Settles a conflict.
    void keep(const Answer &version);

    /// Of the consensus or, if it has not been begun, of the unanimous items that it would start from.
    Summary agreedSummary() const;
    /// On every paper in the library, but for those that the user is in the middle of and has not chosen to look at.
    QFuture<Expected<AgreementTable>> projectAgreement(const Operation &operation = {}) const;

signals:
    void changed();

private:
    void invalidate();
    ReviewId consensusReview() const;
    void editConsensus(Edit step);

    Workspace &m_workspace;
    PaperId m_paper;
    ChecklistId m_checklist;
    ResultId m_result;
    mutable std::optional<Comparison> m_comparison;
};

/// The checklists that a project holds, in the versions that it holds, if other people work in it.
QList<ChecklistPtr> teamChecklists(const Workspace &workspace);

} // namespace caveat
