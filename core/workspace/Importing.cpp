#include "core/workspace/Importing.h"

#include "core/base/Tr.h"
#include "core/document/Document.h"

#include <QFileInfo>

namespace caveat {
namespace {

Attachment attachmentOf(const SourceFile &file, const Paper &paper)
{
    const int round = paper.latestRound();
    const bool hasMainText = std::ranges::count(paper.documents(round), DocumentRole::Main, &Attachment::role) > 0;
    return {.id = {round, file.hash},
            .name = file.name,
            .format = file.format,
            .role = hasMainText ? DocumentRole::Supplement : DocumentRole::Main,
            .position = paper.attachments.nextPosition()};
}

PaperId addNew(Workspace &workspace, const Citation &citation, const QList<SourceFile> &files)
{
    const PaperId id = PaperId::create();
    Edit content{.description = Tr::tr("add paper"), .changes = {{id, citation}}, .documents = files};
    for (const SourceFile &file : files)
        content.changes.append({id, attachmentOf(file, {})});
    workspace.edit(content);
    return id;
}

} // namespace

Expected<PreparedFile> prepareFile(const QString &path)
{
    const Expected<SourceFile> file = loadSourceFile(path);
    return file.and_then(readCitation).map([&](Citation citation) {
        if (citation.title.isEmpty())
            citation.title = QFileInfo(path).completeBaseName();
        return PreparedFile{withHash(*file), std::move(citation)};
    });
}

Imported addPaper(Workspace &workspace, const PreparedFile &prepared)
{
    for (const PaperId &id : workspace.papers(Shelf::Library) + workspace.papers(Shelf::Removed)) {
        for (const Attachment &attachment : workspace.listed(id).attachments.inOrder()) {
            if (attachment.id.document == prepared.file.hash && attachment.role == DocumentRole::Main) {
                shelve(workspace, {id}, Shelf::Library);
                return {id, false};
            }
        }
    }
    return {addNew(workspace, prepared.citation, {prepared.file})};
}

PaperId addPaperWithoutFile(Workspace &workspace, const Citation &citation)
{
    return addNew(workspace, citation, {});
}

Expected<> attach(Workspace &workspace, const PaperId &paper, const PreparedFile &prepared)
{
    const Attachment attachment = attachmentOf(prepared.file, workspace.listed(paper));
    if (workspace.listed(paper).attachments.find(attachment.id))
        return failure(Tr::tr("%1 is already attached to this paper.").arg(prepared.file.name));
    workspace.edit(
        {.description = Tr::tr("attach file"), .changes = {{paper, attachment}}, .documents = {prepared.file}});
    return {};
}

void shelve(Workspace &workspace, const QList<PaperId> &papers, Shelf shelf)
{
    Edit step{shelf == Shelf::Library ? Tr::tr("add paper") : Tr::tr("remove paper")};
    for (const PaperId &id : papers)
        step.changes.append({id, shelf});
    workspace.edit(step);
}

} // namespace caveat
