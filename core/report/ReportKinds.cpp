#include "core/report/ReportKinds.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/AnnotatedManuscript.h"
#include "core/report/AppraisalReport.h"
#include "core/report/FilledChecklist.h"
#include "core/report/FollowUps.h"
#include "core/report/Handout.h"
#include "core/report/RefereeReport.h"
#include "core/workspace/Workspace.h"

#include <QDir>

namespace caveat {
namespace {

Expected<ReportMaker> prepareChecklist(const ReportRequest &request, const Findings &findings)
{
    QList<Sheet> sheets;
    QStringList begun;
    for (const Sheet &sheet : findings.summary.sheets) {
        begun << sheet.checklist().id.text;
        if (request.checklist.isNull() || request.checklist == sheet.checklist().id)
            sheets << sheet;
    }
    if (begun.isEmpty())
        return failure(Tr::tr("This reviewer has not started a checklist for this paper."));
    if (sheets.isEmpty()) {
        return failure(Tr::tr("The checklist “%1” has not been started for this paper. Choose from: %2.")
                           .arg(request.checklist.text, begun.join(", "_L1)));
    }
    return [=] { return filledChecklist(findings, sheets, request); };
}

Expected<ReportFileMaker> prepareAnnotated(const ReportRequest &request, const Findings &findings, Workspace &workspace)
{
    const Expected<Attachment> manuscript = manuscriptToAnnotate(findings);
    if (!manuscript)
        return failure(manuscript.error());
    return [findings, sign = request.sign,
            stored = workspace.document(*manuscript)](const QString &path) -> Expected<QByteArray> {
        if (!path.endsWith(".pdf"_L1, Qt::CaseInsensitive))
            return failure(Tr::tr("%1 was not written: the name of an annotated PDF must end in .pdf.")
                               .arg(QDir::toNativeSeparators(path)));
        return stored.result().and_then(
            [&](const SourceFile &file) { return annotatedManuscript(findings, file, sign); });
    };
}

} // namespace

ReportKindText describe(ReportKind kind)
{
    switch (kind) {
    case ReportKind::Referee:
        return {Tr::tr("Referee report"), Tr::tr("For the authors. It leaves out your verdict and private notes.")};
    case ReportKind::Confidential:
        return {Tr::tr("Comments to the editor"), Tr::tr("A separate, confidential file. It includes your verdict.")};
    case ReportKind::Annotated:
        return {Tr::tr("Annotated PDF"),
                Tr::tr("The manuscript with your quotes and comments. Any PDF viewer shows their notes.")};
    case ReportKind::Handout:
        return {Tr::tr("Handout"), Tr::tr("One page for a journal club.")};
    case ReportKind::Checklist:
        return {Tr::tr("Filled checklist"), Tr::tr("Item, answer and page, as journals ask. It holds no notes.")};
    case ReportKind::Appraisal:
        return {Tr::tr("Appraisal"), Tr::tr("Everything but your private notes, with your name.")};
    }
    Q_UNREACHABLE();
}

Expected<ReportMaker> prepareReport(const ReportRequest &request, const Findings &findings,
                                    const FigureRenderer &renderer)
{
    switch (request.kind) {
    case ReportKind::Referee:
        if (!findings.result.isNull())
            return failure(Tr::tr("A referee report covers the whole study, not one result."));
        return [=] { return refereeReport(findings, request); };
    case ReportKind::Confidential:
        return [=] { return confidentialReport(findings, request); };
    case ReportKind::Annotated:
        return failure(Tr::tr("The annotated manuscript can only be saved as a PDF."));
    case ReportKind::Handout:
        return [=, chart = handoutChart(findings, renderer)] { return handout(findings, chart, request); };
    case ReportKind::Checklist:
        return prepareChecklist(request, findings);
    case ReportKind::Appraisal:
        return [built = appraisalReport(findings, renderer, request.date)] { return built; };
    }
    Q_UNREACHABLE();
}

Expected<ReportFileMaker> prepareReportFile(const ReportRequest &request, const Findings &findings,
                                            Workspace &workspace, const FigureRenderer &renderer)
{
    if (request.kind == ReportKind::Annotated)
        return prepareAnnotated(request, findings, workspace);
    return prepareReport(request, findings, renderer).map([&](const ReportMaker &make) -> ReportFileMaker {
        return
            [make, pageSize = request.pageSize](const QString &path) { return reportBytes(make(), {path, pageSize}); };
    });
}

Expected<> writeReportFile(const ReportFileMaker &make, const QString &path)
{
    return make(path).and_then(std::bind_front(writeFile, path));
}

QStringList cautionsFor(ReportKind kind, const Findings &findings)
{
    QStringList cautions;
    if (kind == ReportKind::Annotated
        && std::ranges::count(findings.paper.refereeEdits.valueOr(findings.review).points, true, &PointEdit::dropped)
               > 0)
        cautions << Tr::tr(
            "This follows your answers, so it includes the points that you dropped from the referee report.");
    if (kind != ReportKind::Referee)
        return cautions;
    const RefereeDraft draft = refereeDraft(findings);
    if (const int n = draft.undecidedCount()) {
        cautions << Tr::tr("Left out until you keep or drop it: %n reworded point(s) that no answer raises any more.",
                           nullptr, n);
    }
    if (const auto n = std::ranges::count(draft.sent(), true, &RefereePoint::outdated)) {
        cautions << Tr::tr("The answers have changed behind %n point(s) that you reworded.", nullptr,
                           static_cast<int>(n));
    }
    const auto isOpen = [](const EarlierPoint &point) { return !point.followUp.resolution; };
    if (const auto n = std::ranges::count_if(earlierPoints(findings), isOpen))
        cautions << Tr::tr("Not yet assessed on the Revision screen: %n point(s) of the last report.", nullptr,
                           static_cast<int>(n));
    if (const auto n = findings.summary.toRevisit.size())
        cautions << Tr::tr("You meant to come back to %n answer(s).", nullptr, static_cast<int>(n));
    return cautions;
}

} // namespace caveat
