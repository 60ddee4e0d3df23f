#include "ui/library/Intake.h"

#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "ui/common/Dialogs.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QTimer>
#include <QWidget>

namespace caveat {

struct Intake::Request
{
    QStringList paths;
    QString encoding;
    PaperId attachTo; ///< null for an import
    qsizetype done = 0;
    std::optional<Import> import;
    IntakeReport report;

    QString currentPath() const { return paths.at(done); }
    double share(double ofCurrent) const { return (double(done) + ofCurrent) / double(paths.size()); }
};

Intake::Intake(Workspace &workspace, Dialogs &dialogs, QWidget *parent)
    : QObject(parent), m_workspace(workspace), m_dialogs(dialogs)
{
}

void Intake::askForPapers()
{
    const QStringList paths = m_dialogs.openFiles(
        qobject_cast<QWidget *>(parent()), tr("Add papers or references"),
        tr("Papers and reference exports (*.pdf *.xml *.nxml *.docx *.ris *.nbib *.bib *.json *.ciw *.enw *.csv *.tsv *.txt);;All files (*)"));
    if (!paths.isEmpty())
        addPapers(paths);
}

void Intake::addPapers(const QStringList &paths, const QString &encoding)
{
    enqueue(std::make_shared<Request>(Request{paths, encoding}));
}

void Intake::askForAttachments(const PaperId &paper)
{
    const QStringList paths = m_dialogs.openFiles(qobject_cast<QWidget *>(parent()), tr("Attach files"),
                                                  tr("Papers (*.pdf *.xml *.nxml *.docx);;All files (*)"));
    if (!paths.isEmpty())
        enqueue(std::make_shared<Request>(Request{paths, {}, paper}));
}

void Intake::stop()
{
    if (m_requests.isEmpty())
        return;
    m_requests.resize(1);
    m_requests.first()->report.wasStopped = true;
    finish();
}

void Intake::enqueue(const RequestPtr &request)
{
    m_requests << request;
    if (isRunning(request))
        start(request);
}

void Intake::start(const RequestPtr &request)
{
    whenDone(inBackground(importableFilesIn, request->paths), this, [this, request](const QStringList &files) {
        if (!isRunning(request))
            return;
        if (files.isEmpty())
            request->report.problems << tr("There are no PDF, JATS or Word files or reference exports in %1.")
                                            .arg(request->paths.join(", "_L1));
        request->paths = files;
        if (request->attachTo.isNull())
            request->import.emplace(m_workspace);
        readNext(request);
    });
}

void Intake::readNext(const RequestPtr &request)
{
    if (request->done == request->paths.size()) {
        finish();
        return;
    }
    whenDone(inBackground(prepareImport, request->currentPath(), request->encoding), this,
             [this, request](const Read<PreparedImport> &prepared) {
                 if (isRunning(request))
                     take(request, prepared);
             });
    emit progressed(tr("Reading file %1 of %2: %3")
                        .arg(QString::number(request->done + 1), QString::number(request->paths.size()),
                             QFileInfo(request->currentPath()).fileName()),
                    request->share(0));
}

void Intake::take(const RequestPtr &request, const Read<PreparedImport> &prepared)
{
    IntakeReport &report = request->report;
    if (!prepared && prepared.error().remedy == Remedy::Encoding && request->import) {
        report.needEncoding << request->currentPath();
    } else if (!prepared) {
        report.problems << prepared.error().message;
    } else if (const auto *file = std::get_if<PreparedFile>(&*prepared)) {
        takeDocument(*request, *file);
    } else if (!request->import) {
        report.problems << tr("%1 is a list of references, which cannot be attached to a paper.")
                               .arg(QFileInfo(request->currentPath()).fileName());
    } else {
        const auto &list = std::get<PreparedReferences>(*prepared);
        report.problems << list.unreadable;
        takeReferences(request, list.references, 0);
        return;
    }
    ++request->done;
    readNext(request);
}

void Intake::takeDocument(Request &request, const PreparedFile &file)
{
    if (request.import)
        request.report.papers << request.import->add(file).paper;
    else if (const Expected<> attached = attach(m_workspace, request.attachTo, file); !attached)
        request.report.problems << attached.error().message;
}

void Intake::takeReferences(const RequestPtr &request, const QList<Reference> &references, qsizetype first)
{
    // Few enough to fit in a frame, and fewer if they are duplicates whose papers have to be read.
    const qsizetype most = std::min(first + 150, references.size());
    const QDeadlineTimer halfAFrame(7);
    qsizetype end = first;
    for (; end < most && (end == first || !halfAFrame.hasExpired()); ++end, ++request->report.records)
        request->report.papers << request->import->add(references.at(end)).paper;
    if (end == references.size()) {
        ++request->done;
        readNext(request);
        return;
    }
    emit progressed(
        tr("Adding references: %1 of %2").arg(QLocale().toString(end), QLocale().toString(references.size())),
        request->share(double(end) / double(references.size())));
    QTimer::singleShot(0, this, [this, request, references, end] {
        if (isRunning(request))
            takeReferences(request, references, end);
    });
}

void Intake::finish()
{
    const RequestPtr request = m_requests.takeFirst();
    if (request->import) {
        request->import->finish();
        request->report.tally = request->import->takeTally();
    }
    if (!m_requests.isEmpty())
        start(m_requests.first());
    emit finished(request->report);
}

} // namespace caveat
