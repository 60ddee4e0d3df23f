#pragma once

#include "core/report/ReportKinds.h"

namespace caveat {

/// Item, answer and page for each of `sheets`. It may go to the authors, so it holds no note and no severity.
report::Report filledChecklist(const Findings &findings, const QList<Sheet> &sheets, const ReportRequest &request);

/// The source and the tables of one checklist.
report::Blocks filledTables(const Findings &findings, const Sheet &study);

} // namespace caveat
