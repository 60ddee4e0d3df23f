#pragma once

#include "core/report/Report.h"

#include <QPageSize>

namespace caveat::report {

/// With real text and vector figures. Needs a QGuiApplication, but not its thread.
QByteArray toPdf(const Report &report, const QPageSize &pageSize);

} // namespace caveat::report
