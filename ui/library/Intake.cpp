#include "ui/library/Intake.h"

#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "ui/common/Dialogs.h"

#include <QWidget>
#include <QtConcurrentRun>

namespace caveat {

struct Intake::Request
{
    QStringList paths;
    Take take;
    qsizetype done = 0;
    QList<PaperId> papers;
    QStringList problems;
};

Intake::Intake(Workspace &workspace, Dialogs &dialogs, QWidget *parent)
    : QObject(parent), m_workspace(workspace), m_dialogs(dialogs)
{
}

QStringList Intake::ask(const QString &title)
{
    return m_dialogs.openFiles(qobject_cast<QWidget *>(parent()), title,
                               tr("Papers (*.pdf *.xml *.nxml *.docx);;All files (*)"));
}

void Intake::askForPapers()
{
    if (const QStringList paths = ask(tr("Open a paper")); !paths.isEmpty())
        addPapers(paths);
}

void Intake::addPapers(const QStringList &paths)
{
    whenDone(QtConcurrent::run(paperFilesIn, paths), this, [this, paths](const QStringList &files) {
        const Take add = [this](const PreparedFile &file) { return addPaper(m_workspace, file).paper; };
        const auto request = std::make_shared<Request>(Request{files, add});
        if (files.isEmpty())
            request->problems << tr("There are no PDF, JATS or Word files in %1.").arg(paths.join(", "_L1));
        readNext(request);
    });
}

void Intake::askForAttachments(const PaperId &paper)
{
    const Take add = [this, paper](const PreparedFile &file) {
        return attach(m_workspace, paper, file).map([] { return PaperId(); });
    };
    if (const QStringList paths = ask(tr("Attach files")); !paths.isEmpty())
        readNext(std::make_shared<Request>(Request{paths, add}));
}

void Intake::readNext(const std::shared_ptr<Request> &request)
{
    emit progressed(static_cast<int>(request->done), static_cast<int>(request->paths.size()));
    if (request->done == request->paths.size()) {
        emit finished(request->papers, request->problems);
        return;
    }
    const QString path = request->paths.at(request->done++);
    whenDone(QtConcurrent::run(prepareFile, path), this, [this, request](const Expected<PreparedFile> &file) {
        if (const Expected<PaperId> taken = file.and_then(request->take); !taken)
            request->problems << taken.error().message;
        else if (!taken->isNull())
            request->papers << *taken;
        readNext(request);
    });
}

} // namespace caveat
