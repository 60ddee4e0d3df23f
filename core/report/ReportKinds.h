#pragma once

#include "core/report/FigureRenderer.h"
#include "core/report/Findings.h"
#include "core/report/ReportFile.h"

#include <functional>

namespace caveat {

/// In the order of the Reports screen. A new kind also needs its case in each function of ReportKinds.cpp.
enum class ReportKind { Referee, Confidential, Annotated, Handout, Checklist, Appraisal };
template <>
inline constexpr std::array enumNames<ReportKind>{"referee", "confidential", "annotated",
                                                  "handout", "checklist",    "appraisal"};

struct ReportRequest
{
    ReportKind kind = ReportKind::Appraisal;
    QPageSize pageSize = localPageSize();
    QDate date = QDate::currentDate();
    /// Names the reviewer. The whole appraisal always does.
    bool sign = false;
    /// For the filled checklist; null for all that were begun.
    ChecklistId checklist;

    /// The name to print and to put in the file's metadata, or none.
    QString signature(const Findings &findings) const { return sign ? findings.reviewer.name : QString(); }
};

struct ReportKindText
{
    QString name;
    QString purpose; ///< who it is for, and what it leaves out
};
ReportKindText describe(ReportKind kind);

/// Owns all that it needs, so that any thread can call it.
using ReportMaker = std::function<report::Report()>;

/// Draws the charts, which only the GUI thread can, and leaves the rest to the maker.
Expected<ReportMaker> prepareReport(const ReportRequest &request, const Findings &findings,
                                    const FigureRenderer &renderer);

/// Gives the bytes for a file of that name, on any thread.
using ReportFileMaker = std::function<Expected<QByteArray>(const QString &path)>;

/// For every kind, also the annotated PDF, which is a copy of the manuscript and so no `report::Report`.
Expected<ReportFileMaker> prepareReportFile(const ReportRequest &request, const Findings &findings,
                                            Workspace &workspace, const FigureRenderer &renderer);
/// Replaces the file only once all of it is made and written.
Expected<> writeReportFile(const ReportFileMaker &make, const QString &path);

/// What the user should know before sending it, a sentence each.
QStringList cautionsFor(ReportKind kind, const Findings &findings);

} // namespace caveat
