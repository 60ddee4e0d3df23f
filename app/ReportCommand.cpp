#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/ReportKinds.h"
#include "ui/charts/ChartFigures.h"

namespace caveat {
namespace {

Expected<ReportFile> reportFileFrom(const Arguments &arguments, const QString &projectPath)
{
    if (arguments.value(u"output"_s).isEmpty())
        return failure(Tr::tr("Name the file to write with -o FILE."));
    ReportFile file{arguments.value(u"output"_s), localPageSize()};
    if (arguments.isSet(u"paper-size"_s)) {
        const QString size = arguments.value(u"paper-size"_s).toLower();
        if (size != "a4"_L1 && size != "letter"_L1)
            return failure(Tr::tr("“%1” is not a paper size. Use a4 or letter.").arg(arguments.value(u"paper-size"_s)));
        file.pageSize = QPageSize(size == "a4"_L1 ? QPageSize::A4 : QPageSize::Letter);
    }
    return checkReportPath(file.path, projectPath).map([&file] { return file; });
}

Expected<ReportRequest> reportRequestFrom(const Arguments &arguments, const ReportFile &file)
{
    const QString name = arguments.value(u"kind"_s);
    const std::optional<ReportKind> kind = fromName<ReportKind>(name);
    if (!kind)
        return failure(
            Tr::tr("“%1” is not a kind of report. The kinds are: %2.").arg(name, allNames<ReportKind>().join(", "_L1)));
    if (arguments.isSet(u"checklist"_s) && kind != ReportKind::Checklist)
        return failure(Tr::tr("--checklist goes with --kind checklist."));
    return ReportRequest{.kind = *kind,
                         .pageSize = file.pageSize,
                         .sign = arguments.isSet(u"sign"_s),
                         .checklist = {arguments.value(u"checklist"_s)}};
}

/// An empty report is most often a forgotten or misspelt --reviewer.
void pointToOtherReviewers(Workspace &workspace, const PaperId &paper)
{
    QStringList names;
    for (const Reviewer &reviewer : reviewersWithWork(workspace, paper)) {
        if (reviewer.id == workspace.user().id)
            return;
        names << displayName(reviewer);
    }
    if (!names.isEmpty())
        printError(Tr::tr("The report holds no answers. To report someone else's, use --reviewer with one of: %1")
                       .arg(names.join("; "_L1)));
}

} // namespace

Expected<> runReport(const QStringList &words)
{
    PaperArguments arguments(u"report PROJECT PAPER -o FILE"_s, Tr::tr("Writes a report on a paper."));
    arguments.addOption(
        {{u"o"_s, u"output"_s}, Tr::tr("The file to write. Its extension gives the format."), u"FILE"_s});
    arguments.addOption({u"kind"_s,
                         Tr::tr("One of: %1. By default, appraisal.").arg(allNames<ReportKind>().join(", "_L1)),
                         u"KIND"_s, u"appraisal"_s});
    arguments.addOption(
        {u"checklist"_s, Tr::tr("The checklist to fill in; by default all that were started."), u"ID"_s});
    arguments.addOption({u"sign"_s, Tr::tr("Name the reviewer. Without it, only an appraisal does.")});
    arguments.addOption({u"paper-size"_s, Tr::tr("a4 or letter; by default that of your country."), u"SIZE"_s});
    arguments.addRoundOption();
    const auto opened = arguments.open(words, 2, 2);
    if (!opened)
        return failure(opened.error());
    Workspace &workspace = *opened->workspace;
    const Expected<ReportFile> file = reportFileFrom(arguments, workspace.path());
    if (!file)
        return failure(file.error());
    const Expected<ReportRequest> request = reportRequestFrom(arguments, *file);
    if (!request)
        return failure(request.error());
    const Expected<ResultId> result = arguments.result(workspace.paper(opened->paper));
    if (!result)
        return failure(result.error());

    const Findings findings = findingsOf(workspace, opened->paper, workspace.user().id, *result);
    return prepareReportFile(*request, findings, workspace, ChartFigures())
        .and_then([&](const ReportFileMaker &make) { return writeReportFile(make, file->path); })
        .map([&] {
            for (const QString &caution : cautionsFor(request->kind, findings))
                printError(caution);
            pointToOtherReviewers(workspace, opened->paper);
        });
}

} // namespace caveat
