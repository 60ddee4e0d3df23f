#include "core/appraisal/Comparison.h"

#include "core/appraisal/Team.h"
#include "core/base/Tr.h"

namespace caveat {
namespace {

Vote voteOf(const Paper &paper, const Sheet &sheet, const Item &item)
{
    Vote vote{.reviewer = sheet.appraisal().id.review.reviewer};
    const Row *row = sheet.row(item.id);
    vote.applies = row && row->applies;
    if (!vote.applies)
        return vote;
    vote.answer = row->answer;
    const auto conflict =
        paper.conflicts.find({row->own.id.appraisal, item.id, row->inherited ? ResultId() : sheet.result()});
    if (conflict == paper.conflicts.end()) {
        vote.option = item.option(row->answer.value);
        return vote;
    }
    vote.versions = conflict->second;
    // Versions that differ only in their notes still give one answer.
    if (std::ranges::count(vote.versions, row->answer.value, &Answer::value) == vote.versions.size())
        vote.option = item.option(row->answer.value);
    return vote;
}

bool hasAnswers(const Sheet &sheet)
{
    return std::ranges::any_of(sheet.rows(), [](const Row &row) { return row.chosen != nullptr; });
}

Appraisal consensusAppraisal(const Paper &paper, const Comparison &comparison)
{
    if (comparison.consensus)
        return comparison.consensus->appraisal();
    // A shorter view is kept only if everyone used it.
    std::set<ViewId> views;
    for (const Sheet &sheet : comparison.sheets)
        views.insert(sheet.appraisal().view);
    return {.id = {{consensusReviewer().id, comparison.scope.round}, comparison.scope.checklist},
            .version = comparison.checklist->hash,
            .view = views.size() == 1 ? *views.begin() : ViewId(),
            .position = paper.appraisals.nextPosition()};
}

Change agreedAnswer(const Paper &paper, const ComparedItem &compared, const Option *option)
{
    Answer answer = paper.answers.valueOr(compared.consensus.answer.id);
    answer.setValue(option ? option->id : OptionId());
    answer.quotes.clear();
    for (const Vote &vote : compared.votes) {
        if (option && vote.option == option)
            answer.quotes = withQuotes(answer.quotes, vote.answer.quotes);
    }
    return {paper.id, answer};
}

/// One says that it was done and another that it was not.
bool isOutright(const ComparedItem &compared)
{
    const auto someoneMeans = [&](Meaning meaning) {
        return std::ranges::any_of(compared.votes,
                                   [&](const Vote &v) { return v.option && v.option->meaning == meaning; });
    };
    return someoneMeans(Meaning::Met) && someoneMeans(Meaning::Unmet);
}

/// The raters are those who answered any of the items, so two who share a task get Cohen's kappa in a larger team.
Agreement agreementOn(const QList<const Item *> &items, const QList<Comparison> &papers)
{
    QList<OptionId> scale;
    QList<std::map<ReviewerId, int>> subjects;
    std::set<ReviewerId> raters;
    for (const Item *item : items) {
        for (const Option &option : item->options) {
            if (!scale.contains(option.id))
                scale << option.id;
        }
        for (const Comparison &paper : papers) {
            const ComparedItem *compared = paper.find(item->id);
            std::map<ReviewerId, int> &given = subjects.emplace_back();
            for (const Vote &vote : compared ? compared->votes : QList<Vote>()) {
                if (vote.option && item->option(vote.option->id)) {
                    given[vote.reviewer] = static_cast<int>(scale.indexOf(vote.option->id));
                    raters.insert(vote.reviewer);
                }
            }
        }
    }
    Ratings ratings{static_cast<int>(scale.size()), static_cast<int>(raters.size())};
    for (const std::map<ReviewerId, int> &given : std::as_const(subjects)) {
        for (const ReviewerId &rater : raters)
            ratings.cells.push_back(given.contains(rater) ? Rating(given.at(rater)) : std::nullopt);
    }
    return agreementOf(ratings);
}

} // namespace

int ComparedItem::answered() const
{
    return static_cast<int>(std::ranges::count_if(votes, [](const Vote &vote) { return vote.option != nullptr; }));
}

int ComparedItem::countOf(const Option &option) const
{
    return static_cast<int>(std::ranges::count(votes, &option, &Vote::option));
}

double ComparedItem::dispute() const
{
    const int all = answered();
    int differing = 0;
    for (const Option &option : item->options)
        differing += countOf(option) * (all - countOf(option));
    return all < 2 ? 0 : differing / (all * (all - 1.0));
}

bool ComparedItem::hasConflict() const
{
    return !consensus.versions.isEmpty()
           || std::ranges::any_of(votes, [](const Vote &v) { return !v.versions.isEmpty(); });
}

const Option *ComparedItem::unanimous() const
{
    const auto isUndecided = [](const Vote &vote) { return !vote.option && !vote.versions.isEmpty(); };
    if (answered() < 2 || isDisputed() || std::ranges::any_of(votes, isUndecided))
        return nullptr;
    return std::ranges::find_if(votes, &Vote::option)->option;
}

QList<Quote> ComparedItem::quotes() const
{
    QList<Quote> all;
    for (const Vote &vote : votes)
        all = withQuotes(all, vote.answer.quotes);
    return all;
}

const ComparedItem *Comparison::find(const ItemId &item) const
{
    const auto found = std::ranges::find(items, item, [](const ComparedItem &compared) { return compared.item->id; });
    return found == items.end() ? nullptr : &*found;
}

QList<ComparedItem> Comparison::mostDisputedFirst() const
{
    QList<ComparedItem> sorted = items;
    std::ranges::stable_sort(sorted, std::greater(), [](const ComparedItem &compared) {
        return std::tuple(compared.hasConflict(), compared.dispute(), isOutright(compared),
                          compared.isDisputed() ? compared.item->severity : Severity::Minor);
    });
    return sorted;
}

Comparison compare(const Paper &paper, const ComparisonScope &scope, const ChecklistCopies &checklists,
                   const QList<Reviewer> &everyone)
{
    Comparison comparison{paper.id, scope};
    QList<Reviewer> byName = everyone;
    byName.removeIf([](const Reviewer &reviewer) { return isConsensus(reviewer.id); });
    std::ranges::sort(byName, {}, [](const Reviewer &r) { return std::pair(r.name.toCaseFolded(), r.id); });
    for (const Reviewer &reviewer : byName + QList{consensusReviewer()}) {
        const Appraisal *appraisal = paper.appraisals.find({{reviewer.id, scope.round}, scope.checklist});
        const ChecklistPtr checklist = appraisal ? checklists.value(appraisal->version) : nullptr;
        if (!checklist)
            continue;
        comparison.mixesVersions |= comparison.checklist && comparison.checklist->hash != checklist->hash;
        if (!comparison.checklist || comparison.checklist->version < checklist->version)
            comparison.checklist = checklist;
        const Sheet sheet(paper, *appraisal, checklist, scope.result);
        if (isConsensus(reviewer.id)) {
            comparison.consensus = sheet;
        } else if (hasAnswers(sheet)) {
            comparison.reviewers << reviewer;
            comparison.sheets << sheet;
        }
    }
    if (!comparison.checklist)
        return comparison;

    const Sheet agreed = comparison.consensus.value_or(
        Sheet(paper, consensusAppraisal(paper, comparison), comparison.checklist, scope.result));
    for (const Item &item : comparison.checklist->items) {
        ComparedItem compared{.item = &item, .consensus = voteOf(paper, agreed, item)};
        compared.consensus.answer.id = {agreed.appraisal().id, item.id, scope.result};
        for (const Sheet &sheet : std::as_const(comparison.sheets))
            compared.votes << voteOf(paper, sheet, item);
        if (compared.consensus.applies || std::ranges::any_of(compared.votes, &Vote::applies))
            comparison.items << compared;
    }
    return comparison;
}

QString disputeText(const Comparison &comparison)
{
    const auto compared =
        std::ranges::count_if(comparison.items, [](const ComparedItem &item) { return item.answered() > 1; });
    const auto disputed = std::ranges::count_if(comparison.items, &ComparedItem::isDisputed);
    if (compared == 0)
        return Tr::tr("No item has answers from two reviewers yet");
    const auto reviewers = static_cast<int>(comparison.reviewers.size());
    if (disputed == 0)
        return Tr::tr("The %n reviewer(s) agree wherever two or more have answered", nullptr, reviewers);
    return Tr::tr("%n reviewer(s) differ on %1 of %2 items", nullptr, reviewers).arg(disputed).arg(compared);
}

QString consensusText(const Comparison &comparison)
{
    if (!comparison.consensus)
        return Tr::tr("Consensus not begun");
    const Progress progress = comparison.consensus->progress();
    return progress.isFinished() ? Tr::tr("Consensus reached on every item")
                                 : Tr::tr("Consensus reached on %1 of %2 items").arg(progress.done).arg(progress.total);
}

QList<ChecklistPtr> comparableChecklists(const Paper &paper, int round, const ChecklistCopies &checklists)
{
    QList<ChecklistPtr> begun;
    QHash<ChecklistId, int> users;
    for (const Appraisal &appraisal : paper.appraisals.inOrder()) {
        const ChecklistPtr checklist = checklists.value(appraisal.version);
        if (checklist && appraisal.id.review.round == round && users[checklist->id]++ == 0)
            begun << checklist;
    }
    std::ranges::stable_sort(begun, std::greater(), [&](const ChecklistPtr &used) { return users.value(used->id); });
    return begun;
}

QList<Change> adoptUnanimous(const Paper &paper, const Comparison &comparison)
{
    QList<Change> changes;
    if (!comparison.consensus)
        changes.append({paper.id, consensusAppraisal(paper, comparison)});
    for (const ComparedItem &compared : comparison.items) {
        const Vote &agreed = compared.consensus;
        if (compared.unanimous() && agreed.applies && agreed.answer.value.isNull() && agreed.versions.isEmpty())
            changes << agreedAnswer(paper, compared, compared.unanimous());
    }
    return changes;
}

QList<Change> agreeOn(const Paper &paper, const Comparison &comparison, const ItemId &item, const Option *option)
{
    const ComparedItem &compared = *comparison.find(item);
    QList<Change> changes = comparison.consensus ? QList<Change>() : adoptUnanimous(paper, comparison);
    changes.removeIf([&](const Change &change) {
        const auto *answer = std::get_if<Answer>(&change.record);
        return answer && answer->id.item == item;
    });
    return changes << agreedAnswer(paper, compared, option);
}

AgreementTable agreementTable(const Checklist &checklist, const QList<Comparison> &papers)
{
    // A paper that only one person has rated says nothing of agreement, yet would shift what chance is taken to be.
    QList<Comparison> shared = papers;
    shared.removeIf([](const Comparison &paper) {
        return std::ranges::none_of(paper.items, [](const ComparedItem &compared) { return compared.answered() > 1; });
    });
    AgreementTable table{static_cast<int>(shared.size())};
    QList<const Item *> questions;
    QList<QList<const Item *>> bySection(checklist.sections.size());
    for (const Item &item : checklist.items) {
        table.items << agreementOn({&item}, shared);
        if (item.role == ItemRole::Question) {
            questions << &item;
            bySection[item.section] << &item;
        }
    }
    table.overall = agreementOn(questions, shared);
    for (const QList<const Item *> &section : std::as_const(bySection))
        table.sections << agreementOn(section, shared);
    return table;
}

} // namespace caveat
