#include "core/workspace/Discussion.h"

#include "core/appraisal/Team.h"
#include "core/base/Background.h"
#include "core/base/Literals.h"
#include "core/checklist/Catalogue.h"
#include "core/workspace/Sample.h"
#include "core/workspace/Snapshot.h"

namespace caveat {
namespace {

/// Counting each result where the checklist rates them apart. Nothing at all if it has not been begun.
Progress progressOn(const Paper &paper, const AppraisalId &appraisal, const ChecklistCopies &checklists)
{
    const ChecklistHash version = paper.appraisals.valueOr(appraisal).version;
    return summarise(paper, appraisal.review, {{version, checklists.value(version)}}).progress;
}

} // namespace

Discussion::Discussion(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &Discussion::invalidate);
    connect(&workspace, &Workspace::reloaded, this, &Discussion::invalidate);
    connect(&workspace, &Workspace::projectChanged, this, &Discussion::invalidate);
}

void Discussion::invalidate()
{
    m_comparison.reset();
    emit changed();
}

void Discussion::setPaper(const PaperId &paper)
{
    if (std::exchange(m_paper, paper) != paper)
        setScope(m_checklist, {});
}

void Discussion::setScope(const ChecklistId &checklist, const ResultId &result)
{
    m_checklist = checklist;
    m_result = result;
    invalidate();
}

QList<ChecklistPtr> Discussion::checklists() const
{
    return comparableChecklists(paper(), m_workspace.review(m_paper).round, m_workspace.checklistCopies());
}

const Comparison &Discussion::comparison() const
{
    if (!m_comparison) {
        const QList<ChecklistPtr> begun = checklists();
        const ComparisonScope scope{m_workspace.review(m_paper).round,
                                    begun.isEmpty() || findChecklist(begun, m_checklist) ? m_checklist
                                                                                         : begun.first()->id,
                                    paper().results.find(m_result) ? m_result : ResultId()};
        m_comparison = compare(paper(), scope, m_workspace.checklistCopies(), m_workspace.reviewers());
    }
    return *m_comparison;
}

QString Discussion::nameOf(const ReviewerId &reviewer) const
{
    return distinctName(m_workspace.reviewer(reviewer), m_workspace.reviewers());
}

bool Discussion::hasOthers() const
{
    const Comparison &compared = comparison();
    return compared.consensus || std::ranges::any_of(compared.items, &ComparedItem::hasConflict)
           || std::ranges::any_of(compared.reviewers,
                                  [this](const Reviewer &r) { return r.id != m_workspace.user().id; });
}

Progress Discussion::ownProgress() const
{
    return progressOn(paper(), {m_workspace.review(m_paper), comparison().scope.checklist},
                      m_workspace.checklistCopies());
}

bool Discussion::mayLook() const
{
    const Progress own = ownProgress();
    const bool alone = !comparison().consensus && comparison().reviewers == QList{m_workspace.user()};
    return alone || m_workspace.hasChosenToLook(m_paper) || (own.done > 0 && own.isFinished());
}

void Discussion::look()
{
    m_workspace.chooseToLook(m_paper);
    emit changed();
}

ReviewId Discussion::consensusReview() const
{
    return {consensusReviewer().id, comparison().scope.round};
}

void Discussion::editConsensus(Edit step)
{
    // Listed among the reviewers, so that it can be chosen and named like any of them.
    if (std::ranges::none_of(m_workspace.reviewers(), isConsensus, &Reviewer::id))
        m_workspace.record({}, consensusReviewer());
    m_workspace.edit(std::move(step));
}

void Discussion::agree(const ItemId &item, qsizetype position)
{
    const ComparedItem *compared = comparison().find(item);
    if (!compared || position >= compared->item->options.size())
        return;
    const Option &option = compared->item->options.at(position);
    const bool again = compared->consensus.versions.isEmpty()
                       && paper().answers.valueOr(compared->consensus.answer.id).value == option.id;
    editConsensus({tr("consensus"), agreeOn(paper(), comparison(), item, again ? nullptr : &option)});
}

void Discussion::setNote(const AnswerId &agreed, const QString &note)
{
    if (paper().answers.valueOr(agreed).note == note)
        return;
    if (!comparison().consensus)
        adoptUnanimous();
    Answer answer = paper().answers.valueOr(agreed);
    answer.note = note;
    editConsensus({.description = tr("consensus note"), .changes = {{m_paper, answer}}, .typedField = u"note"_s});
}

QString Discussion::verdict() const
{
    return paper().verdicts.valueOr(consensusReview()).text;
}

void Discussion::setVerdict(const QString &text)
{
    if (verdict() == text)
        return;
    if (!comparison().consensus)
        adoptUnanimous();
    editConsensus({.description = tr("verdict"),
                   .changes = {{m_paper, Verdict{consensusReview(), text}}},
                   .typedField = u"verdict"_s});
}

int Discussion::adoptable() const
{
    const auto isAnswer = [](const Change &change) { return std::holds_alternative<Answer>(change.record); };
    return static_cast<int>(std::ranges::count_if(caveat::adoptUnanimous(paper(), comparison()), isAnswer));
}

void Discussion::adoptUnanimous()
{
    editConsensus({tr("consensus"), caveat::adoptUnanimous(paper(), comparison())});
}

void Discussion::keep(const Answer &version)
{
    m_workspace.edit(tr("choice of version"), m_paper, version);
}

Summary Discussion::agreedSummary() const
{
    Paper agreed = paper();
    for (const Change &change : comparison().consensus ? QList<Change>() : caveat::adoptUnanimous(agreed, comparison()))
        applyChange(agreed, change);
    const ChecklistHash version = agreed.appraisals.valueOr({consensusReview(), comparison().scope.checklist}).version;
    return summarise(agreed, consensusReview(), {{version, m_workspace.checklistCopies().value(version)}},
                     comparison().scope.result);
}

QFuture<Expected<AgreementTable>> Discussion::projectAgreement(const Operation &operation) const
{
    std::set<PaperId> lookedAt;
    for (const PaperId &id : m_workspace.papers()) {
        if (m_workspace.hasChosenToLook(id))
            lookedAt.insert(id);
    }
    return inBackground([snapshot = Snapshot(m_workspace, m_workspace.papers()), lookedAt, operation,
                         checklist = comparison().checklist] {
        QList<Comparison> compared;
        const auto add = [&](const Paper &paper) {
            const AppraisalId own{{snapshot.user().id, paper.latestRound()}, checklist->id};
            if (progressOn(paper, own, snapshot.checklists()).isFinished() || lookedAt.contains(paper.id))
                compared << compare(paper, {own.review.round, checklist->id}, snapshot.checklists(),
                                    snapshot.reviewers());
        };
        return snapshot.forEach(operation, add).map([&] { return agreementTable(*checklist, compared); });
    });
}

QList<ChecklistPtr> teamChecklists(const Workspace &workspace)
{
    const auto isColleague = [](const Reviewer &other) { return other.id != workedExample().id; };
    if (std::ranges::none_of(workspace.reviewers().sliced(1), isColleague))
        return {};
    QList<ChecklistPtr> held = workspace.checklistCopies().values();
    std::ranges::sort(held, {},
                      [](const ChecklistPtr &each) { return std::tuple(each->id, -each->version, each->hash); });
    held.erase(std::ranges::unique(held, {}, &Checklist::id).begin(), held.end());
    return held;
}

} // namespace caveat
