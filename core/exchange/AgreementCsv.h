#pragma once

#include "core/appraisal/Comparison.h"

namespace caveat {

/// A row for the whole checklist, each section and each item that two or more have rated.
QByteArray agreementCsv(const Checklist &checklist, const AgreementTable &table);

} // namespace caveat
