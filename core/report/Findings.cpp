#include "core/report/Findings.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/Workspace.h"

namespace caveat {
namespace {

constexpr qsizetype resultsPerTable = 4;

void addOnce(QStringList &list, const QString &text)
{
    if (!text.trimmed().isEmpty() && !list.contains(text))
        list << text;
}

const Checklist &checklistOf(const Findings &findings, const AnswerId &id)
{
    const auto appraisalId = [](const Sheet &sheet) { return sheet.appraisal().id; };
    return std::ranges::find(findings.summary.sheets, id.appraisal, appraisalId)->checklist();
}

JudgementTable::Rating ratingOf(const Row &row)
{
    if (!row.applies)
        return {row.own.id, Tr::tr("Does not apply")};
    return {row.own.id, judgementText(row), row.chosen ? std::optional(row.chosen->meaning) : std::nullopt};
}

JudgementTable judgementTable(const Findings &findings, const QList<Sheet> &sheets)
{
    JudgementTable table{sheets.first().name()};
    for (const Sheet &sheet : sheets)
        table.results << (sheet.result().isNull() ? Tr::tr("Whole study") : findings.resultName(sheet.result()));
    for (const Item &item : sheets.first().checklist().items) {
        const auto applies = [&item](const Sheet &sheet) { return sheet.row(item.id)->applies; };
        if (item.role != ItemRole::Judgement || std::ranges::none_of(sheets, applies))
            continue;
        table.judgements.append({item.title});
        for (const Sheet &sheet : sheets)
            table.judgements.last().ratings << ratingOf(*sheet.row(item.id));
    }
    return table;
}

} // namespace

QList<Sheet> Findings::resultSheetsOf(const Sheet &study) const
{
    QList<Sheet> sheets = summary.resultSheets;
    sheets.removeIf([&](const Sheet &sheet) { return sheet.appraisal().id != study.appraisal().id; });
    return sheets;
}

QList<Sheet> Findings::ratedSheetsOf(const Sheet &study) const
{
    const QList<Sheet> sheets = resultSheetsOf(study);
    return study.checklist().perResult && !sheets.isEmpty() ? sheets : QList{study};
}

Findings findingsOf(Workspace &workspace, const PaperId &paper, const ReviewerId &reviewer, ResultId result)
{
    const Paper &whole = workspace.paper(paper);
    const ReviewId review{reviewer, workspace.review(paper).round};
    return {.paper = whole,
            .reviewer = workspace.reviewer(reviewer),
            .review = review,
            .result = result,
            .summary = summarise(whole, review, workspace.checklistCopies(), result),
            .reviewQuestion = workspace.reviewQuestion(),
            .checklists = workspace.checklistCopies()};
}

QList<Reviewer> reviewersWithWork(Workspace &workspace, const PaperId &paper)
{
    const Paper &whole = workspace.paper(paper);
    const QList<Remark> remarks = whole.remarks.inOrder();
    QList<Reviewer> reviewers = workspace.reviewers();
    reviewers.removeIf([&](const Reviewer &reviewer) {
        const ReviewId review{reviewer.id, workspace.review(paper).round};
        return whole.appraisalsOf(review).isEmpty() && whole.verdicts.valueOr(review).text.isEmpty()
               && std::ranges::count(remarks, review, &Remark::review) == 0;
    });
    return reviewers;
}

PointDetails detailsOf(const Point &point)
{
    PointDetails details;
    if (point.remark) {
        addOnce(details.notes, point.remark->detail);
        details.working = point.remark->working;
        return details;
    }
    details.why = point.grounds.first().item->why;
    details.ask = point.grounds.first().item->ask;
    for (const Ground &ground : point.grounds) {
        if (!ground.note.trimmed().isEmpty())
            addOnce(details.notes,
                    ground.resultName.isEmpty() ? ground.note : Tr::tr("%1: %2").arg(ground.resultName, ground.note));
        if (const auto &change = ground.changedSeverity)
            addOnce(details.severityChanges,
                    Tr::tr("Severity set to “%1” by the reviewer: %2").arg(label(change->severity), change->reason));
    }
    return details;
}

QList<JudgementTable> judgementTables(const Findings &findings)
{
    QList<JudgementTable> tables;
    for (const Sheet &study : findings.summary.sheets) {
        const QList<Sheet> rated = findings.ratedSheetsOf(study);
        for (qsizetype first = 0; first < rated.size(); first += resultsPerTable)
            tables << judgementTable(findings, rated.mid(first, resultsPerTable));
    }
    tables.removeIf([](const JudgementTable &table) { return table.judgements.isEmpty(); });
    return tables;
}

QStringList outcomesOf(const Findings &findings)
{
    QStringList outcomes;
    for (const Sheet &study : findings.summary.sheets) {
        for (const Sheet &sheet : findings.ratedSheetsOf(study)) {
            const auto add = [&](const QString &text) {
                const QString result = findings.resultName(sheet.result());
                outcomes << (result.isEmpty() ? text : Tr::tr("%1: %2").arg(result, text));
            };
            if (const std::optional<Score> score = sheet.score())
                add(describe(*score, sheet.checklist()));
            else if (sheet.checklist().scoring && !sheet.progress().isFinished())
                add(Tr::tr("%1 has no score until every item is answered.").arg(sheet.name()));
            if (!sheet.advice().isEmpty())
                add(sheet.advice());
        }
    }
    return outcomes;
}

QList<SectionChart> chartsOf(const Findings &findings, const Sheet &study)
{
    QList<SectionChart> charts;
    for (const Sheet &sheet : findings.ratedSheetsOf(study))
        charts << sectionChart(sheet, findings.resultName(sheet.result()));
    charts.removeIf([](const SectionChart &chart) { return chart.sections.isEmpty(); });
    return charts;
}

QString questionName(const Findings &findings, const AnswerId &id)
{
    const Checklist &checklist = checklistOf(findings, id);
    const QString item = checklist.itemLabel(*checklist.item(id.item));
    return id.result.isNull() ? Tr::tr("%1, %2").arg(checklist.name, item)
                              : Tr::tr("%1, %2 (for %3)").arg(checklist.name, item, findings.resultName(id.result));
}

QString conflictText(const Findings &findings, const AnswerId &id)
{
    const Item &item = *checklistOf(findings, id).item(id.item);
    const auto labelOf = [&item](const Answer &answer) {
        const Option *option = item.option(answer.value);
        return option ? option->label : Tr::tr("Not answered");
    };
    QStringList labels;
    for (const Answer &version : findings.paper.conflicts.at(id))
        addOnce(labels, labelOf(version));
    if (labels.size() == 1)
        return Tr::tr("%1: the versions give the same answer but differ in detail.").arg(questionName(findings, id));
    return Tr::tr("%1: %2. “%3” is counted for now.")
        .arg(questionName(findings, id), labels.join(" / "_L1), labelOf(findings.paper.answers.valueOr(id)));
}

} // namespace caveat
