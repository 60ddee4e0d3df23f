#pragma once

#include "core/workspace/Importing.h"

namespace caveat {

class Dialogs;

/// What came of one request.
struct IntakeReport
{
    QList<PaperId> papers; ///< added or found again
    int records = 0;       ///< read from reference exports
    ImportTally tally;
    QStringList problems;     ///< a sentence for each file or record left out
    QStringList needEncoding; ///< paths of the files that may be text in some other encoding
    bool wasStopped = false;

    bool isOneDocument() const { return papers.size() == 1 && records == 0; }
};

/// Brings files into the project, one request after another, reading them off the GUI thread.
class Intake : public QObject
{
    Q_OBJECT

public:
    Intake(Workspace &workspace, Dialogs &dialogs, QWidget *parent);

    void askForPapers();
    /// Papers, folders and reference exports, as one step of the undo history.
    void addPapers(const QStringList &paths, const QString &encoding = {});
    void askForAttachments(const PaperId &paper);
    /// Keeps what has been taken in so far, and drops the rest.
    void stop();

signals:
    /// `share` is from 0 to 1.
    void progressed(const QString &activity, double share);
    void finished(const caveat::IntakeReport &report);

private:
    struct Request;
    using RequestPtr = std::shared_ptr<Request>;

    void enqueue(const RequestPtr &request);
    void start(const RequestPtr &request);
    void readNext(const RequestPtr &request);
    void take(const RequestPtr &request, const Read<PreparedImport> &prepared);
    void takeDocument(Request &request, const PreparedFile &file);
    void takeReferences(const RequestPtr &request, const QList<Reference> &references, qsizetype first);
    void finish();
    /// False once it has been stopped.
    bool isRunning(const RequestPtr &request) const { return m_requests.value(0) == request; }

    Workspace &m_workspace;
    Dialogs &m_dialogs;
    QList<RequestPtr> m_requests;
};

} // namespace caveat
