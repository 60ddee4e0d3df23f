#pragma once

#include "core/report/Report.h"

#include <QPageSize>

namespace caveat::report {

/// One file that refers to no other. The page size is for printing it.
QByteArray toHtml(const Report &report, const QPageSize &pageSize);

} // namespace caveat::report
