#pragma once

#include "core/report/ReportKinds.h"

#include <QFutureWatcher>

namespace caveat {

class Banner;
class Dialogs;

/// Asks where to save a report or a chart, writes it, and says in a banner how that went.
class SummarySaver : public QObject
{
    Q_OBJECT

public:
    SummarySaver(Dialogs &dialogs, Banner *banner);
    ~SummarySaver() override;

    /// Returns before the file is written.
    void saveReport(const Findings &findings, Workspace &workspace, const ReportRequest &request = {});
    void saveSectionChart(const SectionChart &chart, ChartKind kind);

private:
    void tellOutcome(const Expected<QString> &path);

    Dialogs &m_dialogs;
    Banner *m_banner;
    QFutureWatcher<Expected<QString>> m_writing;
};

} // namespace caveat
