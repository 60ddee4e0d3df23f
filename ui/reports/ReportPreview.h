#pragma once

#include "core/report/ReportKinds.h"
#include "ui/reader/Job.h"

#include <QWidget>

class QLabel;

namespace caveat {

class Label;
class Reader;

/// The pages of a report as its PDF will have them, made off the GUI thread.
class ReportPreview : public QWidget
{
    Q_OBJECT

public:
    enum class Place { Start, Kept };

    ReportPreview();

    /// Shows the error if there is no report to make.
    void showReport(const Expected<ReportFileMaker> &maker, Place place);
    /// Scrolls to these words, if the report has them.
    void showWords(const QString &words);
    /// The PDF on show, or nothing while a newer one is on its way.
    QByteArray pdf() const { return m_job.isRunning() ? QByteArray() : m_shown.bytes; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showPdf(const SourceFile &file);

    Reader *m_reader;
    Label *m_message;
    QLabel *m_cover; ///< a picture of the old pages, so that they do not blink while new ones load
    SourceFile m_shown;
    bool m_fromStart = true;
    Job m_job;
};

} // namespace caveat
