#pragma once

#include "core/report/Report.h"

#include <QPageSize>

namespace caveat::report {

/// A .docx file to go on editing, with Word's own headings, numbering and tables.
QByteArray toWord(const Report &report, const QPageSize &pageSize);

} // namespace caveat::report
