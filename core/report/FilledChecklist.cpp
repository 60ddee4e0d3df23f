#include "core/report/FilledChecklist.h"

#include "core/appraisal/Wording.h"
#include "core/base/Tr.h"
#include "core/report/Basis.h"
#include "core/report/Parts.h"

namespace caveat::report {
namespace {

Prose plainAnswer(const Row &row)
{
    if (!row.applies)
        return {aside(Tr::tr("Does not apply"))};
    if (!row.chosen)
        return {aside(Tr::tr("Not answered"))};
    return {plain(row.chosen->label, TextSize::Small)};
}

Prose pageCell(const Row &row, const Paper &paper)
{
    const QString places = row.applies ? placesOf(row.answer.quotes, paper) : QString();
    return places.isEmpty() ? Prose() : Prose{plain(places, TextSize::Small)};
}

Blocks filledTable(const Sheet &sheet, const Paper &paper, const std::function<bool(const Row &)> &isWanted)
{
    const Table table =
        itemTable(sheet, {{Tr::tr("Item"), 66}, {Tr::tr("Answer"), 17}, {Tr::tr("Page"), 17}}, isWanted,
                  [&paper](const Row &row) { return Table::Cells{plainAnswer(row), pageCell(row, paper)}; });
    return table.rows.isEmpty() ? Blocks() : Blocks{table};
}

} // namespace
} // namespace caveat::report

namespace caveat {

report::Blocks filledTables(const Findings &findings, const Sheet &study)
{
    using namespace report;
    const Checklist &checklist = study.checklist();
    const QList<Sheet> results = findings.resultSheetsOf(study);
    const bool eachInFull = checklist.perResult && !results.isEmpty();
    Blocks blocks;
    if (!checklist.citation.isEmpty())
        blocks << aside(Tr::tr("Source: %1").arg(checklist.citation));
    if (!eachInFull)
        blocks << filledTable(study, findings.paper, [](const Row &) { return true; });
    for (const Sheet &sheet : results) {
        const auto isWanted = [eachInFull](const Row &row) { return eachInFull || !row.own.value.isNull(); };
        blocks << section(Tr::tr("Answers for %1").arg(findings.resultName(sheet.result())),
                          filledTable(sheet, findings.paper, isWanted), 2);
    }
    return blocks;
}

report::Report filledChecklist(const Findings &findings, const QList<Sheet> &sheets, const ReportRequest &request)
{
    report::Blocks blocks{report::aside(basisOf(findings, sheets))};
    for (const Sheet &sheet : sheets)
        blocks << report::section(sheet.name(), filledTables(findings, sheet));
    return headedReport(findings, request, blocks);
}

} // namespace caveat
