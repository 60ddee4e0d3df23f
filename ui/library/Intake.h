#pragma once

#include "core/workspace/Importing.h"

namespace caveat {

class Dialogs;

/// Brings files into the project, reading them off the GUI thread.
class Intake : public QObject
{
    Q_OBJECT

public:
    Intake(Workspace &workspace, Dialogs &dialogs, QWidget *parent);

    void askForPapers();
    /// Files and folders.
    void addPapers(const QStringList &paths);
    void askForAttachments(const PaperId &paper);

signals:
    void progressed(int done, int total);
    /// Once for each request. `papers` are those added or found again; `problems` has a sentence for each file refused.
    void finished(const QList<caveat::PaperId> &papers, const QStringList &problems);

private:
    using Take = std::function<Expected<PaperId>(const PreparedFile &)>;
    struct Request;

    QStringList ask(const QString &title);
    void readNext(const std::shared_ptr<Request> &request);

    Workspace &m_workspace;
    Dialogs &m_dialogs;
};

} // namespace caveat
