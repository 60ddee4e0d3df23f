#include "ui/summary/SummarySaver.h"

#include "core/appraisal/Wording.h"
#include "core/base/Background.h"
#include "core/base/Literals.h"
#include "core/workspace/Workspace.h"
#include "ui/charts/ChartExport.h"
#include "ui/charts/ChartFigures.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"

#include <QDir>
#include <QRegularExpression>

namespace caveat {
namespace {

/// Short, and without a full stop, after which the dialog would add no extension.
QString asFileName(QString text)
{
    static const QRegularExpression unsafe(u"[^\\p{L}\\p{M}\\p{N}+-]+"_s);
    return text.replace(unsafe, u" "_s).left(60).trimmed();
}

} // namespace

SummarySaver::SummarySaver(Dialogs &dialogs, Banner *banner) : m_dialogs(dialogs), m_banner(banner)
{
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] { tellOutcome(m_writing.result()); });
}

SummarySaver::~SummarySaver()
{
    m_writing.waitForFinished();
}

void SummarySaver::saveReport(const Findings &findings, Workspace &workspace, const ReportRequest &request)
{
    const QString name =
        tr("%1 - %2").arg(describe(request.kind).name, asFileName(displayTitle(findings.paper.citation)));
    const QString path =
        m_dialogs.saveFile(m_banner->window(), tr("Save the report"), name,
                           request.kind == ReportKind::Annotated ? tr("PDF document (*.pdf)") : reportFileFilter());
    if (path.isEmpty())
        return;
    const Expected<ReportFileMaker> maker = checkReportPath(path, workspace.path()).and_then([&] {
        return prepareReportFile(request, findings, workspace, ChartFigures());
    });
    if (!maker) {
        tellOutcome(failure(maker.error()));
        return;
    }
    m_banner->state(Tone::Accent, tr("Writing the report…"));
    m_writing.waitForFinished();
    m_writing.setFuture(inBackground(
        [make = *maker, path] { return writeReportFile(make, path).map([&path] { return QString(path); }); }));
}

void SummarySaver::saveSectionChart(const SectionChart &chart, ChartKind kind)
{
    const std::unique_ptr<QWidget> onPaper = sectionChartOnPaper(chart, kind);
    const Expected<QString> path =
        saveChart(*onPaper, m_dialogs, m_banner->window(), asFileName(onPaper->accessibleName()));
    if (!path || !path->isEmpty())
        tellOutcome(path);
}

void SummarySaver::tellOutcome(const Expected<QString> &path)
{
    if (!path)
        m_banner->tell(Tone::Critical, path.error().message);
    else
        m_banner->tell(Tone::Good, tr("Saved as %1").arg(QDir::toNativeSeparators(*path)),
                       {{tr("Open"), "openSaved", [this, file = *path] { m_dialogs.showFile(file); }}});
}

} // namespace caveat
