#pragma once

#include "core/report/Report.h"

#include <QMargins>
#include <QPageSize>

namespace caveat::report {

/// In points. The footer stands in the bottom one.
inline constexpr QMarginsF textMargins(54, 48, 54, 58);

/// With real text and vector figures. Needs a QGuiApplication, but not its thread.
QByteArray toPdf(const Report &report, const QPageSize &pageSize);

/// The height of the whole report as a share of one page.
qreal pagesFilled(const Report &report, const QPageSize &pageSize);

} // namespace caveat::report
