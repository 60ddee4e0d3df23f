#pragma once

#include "core/report/RefereeDraft.h"
#include "core/report/ReportKinds.h"

namespace caveat {

/// For the authors. It makes no recommendation, and so leaves out the verdict.
report::Report refereeReport(const Findings &findings, const ReportRequest &request);

/// For the journal's editor: the confidential comments and the verdict.
report::Report confidentialReport(const Findings &findings, const ReportRequest &request);

} // namespace caveat
