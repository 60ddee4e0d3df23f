#pragma once

#include "core/report/Findings.h"
#include "core/report/Report.h"

#include <functional>

// Parts that any kind of report can use. None holds a private note or names the reviewer.
namespace caveat::report {

/// The blocks under a heading, or nothing if there are none.
Blocks section(const QString &heading, const Blocks &blocks, int level = 1);
/// The list, or nothing if it has no entries.
Blocks listed(const QList<Prose> &entries, std::optional<int> firstNumber = {});

/// The authors, journal, year and DOI, as far as they are known.
QString fullCitation(const Citation &citation);
/// That of the worst finding.
Ink overallInk(const Summary &summary);
/// "✖ Critical"
Run severityRun(Severity severity);
/// The symbol that goes with an answer, and its ink.
Run answerRun(const QString &text, std::optional<Meaning> meaning, std::optional<Severity> severity = {});
Prose quotations(const QList<Quote> &quotes, const Paper &paper);
/// "p. 3; p. 7, line 212"
QString placesOf(const QList<Quote> &quotes, const Paper &paper);

/// The wanted items of a sheet under the names of their sections. `cellsOf` fills the columns after the first.
Table itemTable(const Sheet &sheet, const QList<Table::Column> &columns,
                const std::function<bool(const Row &)> &isWanted,
                const std::function<Table::Cells(const Row &)> &cellsOf);

/// Every item of the checklist with its answer and evidence, and then the answers that results have of their own.
Blocks answerTables(const Findings &findings, const Sheet &study);
/// The checklist's subtitle, version, citation and provenance.
Blocks checklistSource(const Checklist &checklist);
/// Which documents were read, and whether passages were suggested.
Blocks howItWasRead(const Findings &findings);

} // namespace caveat::report
