#include "ui/summary/SummarySaver.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/report/AppraisalReport.h"
#include "core/report/ReportFile.h"
#include "ui/charts/ChartExport.h"
#include "ui/charts/ChartFigures.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"

#include <QDir>
#include <QRegularExpression>
#include <QtConcurrentRun>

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

void SummarySaver::saveReport(const Findings &findings, const QString &projectPath)
{
    const QString name = tr("Appraisal - %1").arg(asFileName(displayTitle(findings.paper.citation)));
    const QString path = m_dialogs.saveFile(m_banner->window(), tr("Save the report"), name, reportFileFilter());
    if (path.isEmpty())
        return;
    if (const Expected<> usable = checkReportPath(path, projectPath); !usable) {
        tellOutcome(failure(usable.error()));
        return;
    }
    m_banner->state(Tone::Accent, tr("Writing the report…"));
    m_writing.waitForFinished();
    // Qt Charts draws on this thread only. Typesetting and writing, the slower part, do not need it.
    m_writing.setFuture(QtConcurrent::run([built = appraisalReport(findings, ChartFigures(), QDate::currentDate()),
                                           file = ReportFile{path, localPageSize()}] {
        return writeReport(built, file).map([&file] { return file.path; });
    }));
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
