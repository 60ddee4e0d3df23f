#include "core/appraisal/Summary.h"

#include "core/appraisal/CarryOver.h"

namespace caveat {
namespace {

bool addsToStudy(const Row &row)
{
    return !row.own.value.isNull()
           || (row.inherited && (row.own.severity || !row.own.note.isEmpty() || !row.own.quotes.isEmpty()));
}

Ground groundOf(const Paper &paper, const Sheet &sheet, const Row &row)
{
    return {.answer = row.own.id,
            .checklist = &sheet.checklist(),
            .item = row.item,
            .option = row.chosen,
            .resultName = row.inherited && !addsToStudy(row) ? QString() : paper.results.valueOr(sheet.result()).name,
            .severity = row.severity().value_or(row.item->severity),
            .changedSeverity = row.severity() ? row.answer.severity : std::nullopt,
            .note = row.answer.note,
            .quotes = row.answer.quotes};
}

bool sameSubject(const Ground &a, const Ground &b)
{
    return a.item == b.item || (!a.item->finding.isNull() && a.item->finding == b.item->finding);
}

void addGround(QList<Point> &points, const Ground &ground)
{
    auto point = std::ranges::find_if(points, [&](const Point &p) { return sameSubject(p.grounds.first(), ground); });
    if (point == points.end())
        point = points.insert(points.cend(), Point{ground.severity});
    point->grounds << ground;
    point->severity = std::max(point->severity, ground.severity);
    std::ranges::stable_sort(point->grounds, std::greater(), &Ground::severity);
}

/// The answered questions that a summary rests on.
QList<Ground> allGrounds(const Paper &paper, const Summary &summary)
{
    QList<Ground> grounds;
    for (const Sheet &sheet : summary.sheets) {
        for (const Row &row : sheet.rows()) {
            if (row.meaning())
                grounds << groundOf(paper, sheet, row);
        }
    }
    for (const Sheet &sheet : summary.resultSheets) {
        for (const Row &row : sheet.rows()) {
            if (row.meaning() && addsToStudy(row))
                grounds << groundOf(paper, sheet, row);
        }
    }
    return grounds;
}

void sortGrounds(const QList<Ground> &grounds, Summary &summary)
{
    for (const Ground &ground : grounds) {
        const Meaning meaning = ground.option->meaning;
        if (meaning == Meaning::Unmet || meaning == Meaning::Partial)
            addGround(summary.flags, ground);
        else if (meaning == Meaning::Unknown)
            addGround(summary.queries, ground);
    }
    for (const Ground &ground : grounds) {
        if (ground.option->meaning != Meaning::Met)
            continue;
        const auto doubts = [&](const Point &point) { return sameSubject(point.grounds.first(), ground); };
        if (!ground.item->strength.isEmpty() && std::ranges::none_of(summary.flags, doubts)
            && std::ranges::none_of(summary.queries, doubts))
            addGround(summary.strengths, ground);
        for (const Ground &other : grounds) {
            if (other.answer.result == ground.answer.result
                && contradicts({ground.checklist, ground.item, ground.option},
                               {other.checklist, other.item, other.option}))
                summary.contradictions.append({ground, other});
        }
    }
}

void addSheets(const Paper &paper, const Appraisal &appraisal, const ChecklistPtr &checklist, ResultId result,
               Summary &summary)
{
    summary.sheets << Sheet(paper, appraisal, checklist, result);
    QList<Sheet> rated;
    for (const Result &listed : result.isNull() ? paper.results.inOrder() : QList<Result>()) {
        const Sheet sheet(paper, appraisal, checklist, listed.id);
        if (checklist->perResult
            || std::ranges::any_of(sheet.rows(), [](const Row &row) { return row.own != Answer{row.own.id}; }))
            rated << sheet;
    }
    summary.resultSheets << rated;

    // Where each result is rated, the study's answers are only defaults, and need not all be given.
    if (!checklist->perResult || rated.isEmpty())
        rated = {summary.sheets.constLast()};
    std::set<ItemId> criticalOpen;
    for (const Sheet &sheet : std::as_const(rated)) {
        summary.progress += sheet.progress();
        for (const Row &row : sheet.rows()) {
            if (row.isOpen() && row.item->role == ItemRole::Question && row.item->severity == Severity::Critical)
                criticalOpen.insert(row.item->id);
        }
    }
    summary.criticalUnanswered += static_cast<int>(criticalOpen.size());
}

} // namespace

QList<Quote> Point::quotes() const
{
    QList<Quote> all = remark ? remark->quotes : QList<Quote>();
    for (const Ground &ground : grounds)
        all = withQuotes(all, ground.quotes);
    return all;
}

Summary summarise(const Paper &paper, const ReviewId &review, const ChecklistCopies &checklists, ResultId result)
{
    Summary summary;
    for (const Appraisal &appraisal : paper.appraisalsOf(review)) {
        if (const ChecklistPtr checklist = checklists.value(appraisal.version))
            addSheets(paper, appraisal, checklist, result, summary);
    }
    sortGrounds(allGrounds(paper, summary), summary);

    for (const Remark &remark : paper.remarks.inOrder()) {
        if (remark.review == review && remark.kind != RemarkKind::Comment)
            (remark.kind == RemarkKind::Flag ? summary.flags : summary.strengths).append({remark.severity, {}, remark});
    }
    for (QList<Point> *points : {&summary.flags, &summary.queries, &summary.strengths})
        std::ranges::stable_sort(*points, std::greater(), &Point::severity);

    for (const Sheet &sheet : summary.sheets + summary.resultSheets) {
        for (const Row &row : sheet.rows()) {
            if (row.applies && row.own.comeBack)
                summary.toRevisit << row.own.id;
            if (paper.conflicts.contains(row.own.id))
                summary.conflicts << row.own.id;
        }
    }
    return summary;
}

int countAt(const QList<Point> &points, Severity severity)
{
    return static_cast<int>(std::ranges::count(points, severity, &Point::severity));
}

} // namespace caveat
