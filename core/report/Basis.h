#pragma once

#include "core/report/ReportKinds.h"

// What the reports that are sent or handed out have in common.
namespace caveat {

/// What a report rests on, in a few sentences: each checklist with its version and how much of it was answered,
/// the documents read, and whether passages were suggested. The main text's file name is left out, since people
/// put their own names in it.
QString basisOf(const Findings &findings, const QList<Sheet> &sheets);

/// Shortened at a word, with an ellipsis, and on one line.
QString clipped(const QString &text, qsizetype length);

/// `body` under the name of the kind, the date, any signature and the paper's title.
report::Report headedReport(const Findings &findings, const ReportRequest &request, const report::Blocks &body,
                            qsizetype longestTitle = 1000);

} // namespace caveat
