#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/Appraising.h"
#include "core/workspace/Lookup.h"

#include <QJsonArray>

namespace caveat {
namespace {

QJsonArray sectionsJson(const Sheet &sheet)
{
    QJsonArray sections;
    for (const Section &section : sheet.checklist().sections) {
        const Tally tally = sheet.tally(sections.size());
        sections << QJsonObject{
            {u"id"_s, section.id.text},        {u"name"_s, section.name},    {u"applicable"_s, tally.applicable},
            {u"answered"_s, tally.answered()}, {u"met"_s, tally.met},        {u"partial"_s, tally.partial},
            {u"unmet"_s, tally.unmet},         {u"unknown"_s, tally.unknown}};
    }
    return sections;
}

/// An entry for each item, the most severe first; `finding` tells which of them the window shows as one.
QJsonArray raisedJson(const Sheet &sheet, const std::set<Meaning> &meanings)
{
    QList<Row> rows = sheet.rows();
    rows.removeIf([&](const Row &row) { return !row.meaning() || !meanings.contains(*row.meaning()); });
    std::ranges::stable_sort(rows, std::greater(), &Row::severity);
    QJsonArray raised;
    for (const Row &row : std::as_const(rows)) {
        raised << QJsonObject{{u"item"_s, row.item->id.text},
                              {u"severity"_s, nameOf(*row.severity())},
                              {u"finding"_s, row.item->finding.isNull() ? QJsonValue() : row.item->finding.text}};
    }
    return raised;
}

QJsonObject sheetJson(const Paper &paper, const Sheet &sheet)
{
    QJsonObject answers;
    QJsonObject notes;
    QJsonObject suggested;
    QJsonArray switchedOff;
    QJsonArray conflicts;
    for (const Row &row : sheet.rows()) {
        const QString &id = row.item->id.text;
        if (row.chosen)
            answers.insert(id, row.chosen->id.text);
        if (!row.answer.note.isEmpty())
            notes.insert(id, row.answer.note);
        if (row.applies && row.suggested)
            suggested.insert(id, row.suggested->id.text);
        if (!row.applies)
            switchedOff << id;
        if (paper.conflicts.contains(row.own.id))
            conflicts << id;
    }
    QJsonArray results;
    for (const Result &result : paper.results.inOrder())
        results << result.name;
    const std::optional<Score> score = sheet.score();
    return {{u"checklist"_s, sheet.checklist().id.text},
            {u"version"_s, sheet.checklist().version},
            {u"answers"_s, answers},
            {u"notes"_s, notes},
            {u"suggested"_s, suggested},
            {u"switched_off"_s, switchedOff},
            {u"conflicts"_s, conflicts},
            {u"flags"_s, raisedJson(sheet, {Meaning::Unmet, Meaning::Partial})},
            {u"queries"_s, raisedJson(sheet, {Meaning::Unknown})},
            {u"sections"_s, sectionsJson(sheet)},
            {u"finished"_s, sheet.progress().isFinished()},
            {u"results"_s, results},
            {u"score"_s, score ? score->value : QJsonValue()},
            {u"category"_s, score ? score->category : QJsonValue()},
            {u"advice"_s, sheet.advice().isEmpty() ? QJsonValue() : sheet.advice()}};
}

void printPoints(const QString &heading, const QList<Point> &points)
{
    if (!points.isEmpty())
        printLine(u'\n' + heading);
    for (const Point &point : points) {
        printLine(u"  %1 %2: %3"_s.arg(symbol(point.severity), label(point.severity), headline(point)));
        for (const Ground &ground : point.grounds)
            printLine("      "_L1 + describe(ground));
    }
}

void printSummary(const Paper &paper, const Summary &summary)
{
    const Sheet &sheet = summary.sheets.first();
    printLine(
        QStringList{displayTitle(paper.citation), sheet.name(), overview(summary), completeness(summary)}.join(u'\n'));
    printPoints(Tr::tr("Flags"), summary.flags);
    printPoints(Tr::tr("Queries for the authors"), summary.queries);
    printLine({});
    for (qsizetype section = 0; section < sheet.checklist().sections.size(); ++section) {
        if (const Tally tally = sheet.tally(section); tally.applicable > 0)
            printLine(Tr::tr("%1: %2 met of %3 answered; %4 applicable")
                          .arg(sheet.checklist().sections.at(section).name, QString::number(tally.met),
                               QString::number(tally.answered()), QString::number(tally.applicable)));
    }
    for (const Row &row : sheet.rows()) {
        if (row.applies && row.item->role == ItemRole::Judgement)
            printLine(Tr::tr("%1: %2").arg(row.item->title, judgementText(row)));
    }
    if (const std::optional<Score> score = sheet.score())
        printLine(describe(*score, sheet.checklist()));
    if (!sheet.advice().isEmpty())
        printLine(sheet.advice());
}

} // namespace

Expected<> runSummary(const QStringList &words)
{
    PaperArguments arguments(u"summary PROJECT PAPER CHECKLIST"_s, Tr::tr("Shows the answers, flags and queries."));
    arguments.addOption({u"json"_s, Tr::tr("Print JSON.")});
    arguments.addOption({u"view"_s, Tr::tr("A shorter form of the checklist, such as clear-s."), u"VIEW"_s});
    arguments.addRoundOption();
    const auto opened = arguments.open(words, 3, 3);
    if (!opened)
        return failure(opened.error());
    Workspace &workspace = *opened->workspace;
    const Expected<ChecklistPtr> latest =
        lookUpChecklist(workspace.checklists(), arguments.positionalArguments().at(2));
    if (!latest)
        return failure(latest.error());
    Paper paper = workspace.paper(opened->paper);
    const Expected<ResultId> result = arguments.result(paper);
    if (!result)
        return failure(result.error());

    // A copy of the paper with this appraisal alone, whether or not it has been begun.
    Appraisal appraisal = sheetFor(workspace, paper.id, *latest).appraisal();
    const ChecklistPtr checklist = workspace.checklistCopies().value(appraisal.version, *latest);
    appraisal.view = {arguments.value(u"view"_s)};
    if (arguments.isSet(u"view"_s) && !checklist->view(appraisal.view))
        return failure(Tr::tr("The checklist %1 has no view “%2”.").arg(checklist->id.text, appraisal.view.text));
    paper.appraisals = {};
    paper.appraisals.put(appraisal);

    const Summary summary = summarise(paper, appraisal.id.review, {{appraisal.version, checklist}}, *result);
    if (arguments.isSet(u"json"_s))
        printJson(sheetJson(paper, summary.sheets.first()));
    else
        printSummary(paper, summary);
    return {};
}

} // namespace caveat
