#pragma once

#include "ui/numbers/predictions/FileAnalysis.h"

#include <QFutureWatcher>
#include <QWidget>

class QProgressBar;

namespace caveat {

class Banner;
class Dialogs;
class FileChoices;
class Label;

/// Opens a file, takes the user's choices about it, and analyses it in the background after each.
class PredictionsFilePanel : public QWidget
{
    Q_OBJECT

public:
    explicit PredictionsFilePanel(Dialogs &dialogs);

    void open(const QString &path);
    void closeFile();
    /// Empty while a file is being read, so that old figures never stand under new choices.
    const FileAnalysis &analysis() const { return m_analysis; }
    void showError(const QString &message);

signals:
    void analysisChanged();

private:
    void analyse();
    void takeResult();

    FileChoices *m_choices = nullptr;
    Label *m_fileName;
    QProgressBar *m_progress;
    Banner *m_message;
    FileAnalysis m_analysis;
    QFutureWatcher<FileAnalysis> m_job;
    bool m_isReading = false;
    bool m_isOvertaken = false; ///< the choices have changed since the running job began
};

} // namespace caveat
