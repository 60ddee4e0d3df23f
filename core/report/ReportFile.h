#pragma once

#include "core/base/Expected.h"
#include "core/report/Report.h"

#include <QPageSize>

namespace caveat {

/// Where and how a report is to be written.
struct ReportFile
{
    QString path; ///< its extension gives the format
    QPageSize pageSize;
};

/// Letter where the user's country uses it, and A4 elsewhere.
QPageSize localPageSize();

/// The formats, for a file dialog.
QString reportFileFilter();

/// Refuses a name of no known format, and the project's own file under any name.
Expected<> checkReportPath(const QString &path, const QString &projectPath);

/// What the file is to hold. For any thread.
Expected<QByteArray> reportBytes(const report::Report &report, const ReportFile &file);

} // namespace caveat
