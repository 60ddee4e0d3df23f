#pragma once

#include "ui/library/Intake.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QProgressBar;

namespace caveat {

class Banner;
class Label;

/// Shows an import under way, then what came of it, and asks for the encoding of a file that needs one.
class IntakeStatus : public QWidget
{
    Q_OBJECT

public:
    IntakeStatus(Workspace &workspace, Intake &intake, Dialogs &dialogs);

private:
    QWidget *makeProgress();
    QWidget *makeEncodingChoice();
    void showReport(bool canUndo);
    void saveProblems();
    void askForNextEncoding();
    void showPreview();

    Workspace &m_workspace;
    Intake &m_intake;
    Dialogs &m_dialogs;
    IntakeReport m_report;
    QStringList m_needEncoding;
    QTimer m_progressDelay; ///< so that a quick import does not flash a bar

    Label *m_activity;
    QProgressBar *m_bar;
    Label *m_question;
    QComboBox *m_encodings;
    Label *m_preview;
    QWidget *m_progress;
    Banner *m_outcome;
    QWidget *m_encodingChoice;
};

} // namespace caveat
