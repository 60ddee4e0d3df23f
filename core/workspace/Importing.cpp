#include "core/workspace/Importing.h"

#include "core/base/Tr.h"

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

template <typename T>
void fillGap(T &held, const T &offered)
{
    if (held == T())
        held = offered;
}

bool isNamedAfterItsFile(const Paper &paper)
{
    return std::ranges::any_of(paper.attachments.inOrder(), [&](const Attachment &attachment) {
        return QFileInfo(attachment.name).completeBaseName() == paper.citation.title;
    });
}

} // namespace

QString describe(const ImportTally &tally)
{
    QStringList sentences;
    if (tally.added > 0)
        sentences << Tr::tr("%n paper(s) added.", nullptr, tally.added);
    if (tally.attached > 0)
        sentences << Tr::tr("%n document(s) attached to papers already listed.", nullptr, tally.attached);
    if (tally.broughtBack > 0)
        sentences << Tr::tr("%n removed paper(s) brought back.", nullptr, tally.broughtBack);
    if (tally.duplicates > 0)
        sentences << Tr::tr("%n duplicate(s) joined.", nullptr, tally.duplicates);
    if (tally.filledIn > 0)
        sentences << Tr::tr("Missing details were filled in from %n of them.", nullptr, tally.filledIn);
    return sentences.isEmpty() ? Tr::tr("Nothing was added.") : sentences.join(u' ');
}

Import::Import(Workspace &workspace) : m_workspace(workspace)
{
    for (const PaperId &id : workspace.papers(Shelf::Library) + workspace.papers(Shelf::Removed))
        m_index.put(workspace.listed(id), WorkKey(workspace.listed(id).citation));
}

Imported Import::add(const PreparedFile &prepared)
{
    if (const PaperId holder = m_index.paperHolding(prepared.file.hash); !holder.isNull()) {
        // A copy that was shared without documents lists the file, and lacks its bytes.
        m_workspace.record({.documents = {prepared.file}}, m_workspace.user());
        return count(workOn(holder), {holder, false});
    }

    const PaperId known = m_index.paperOfDocument(WorkKey(prepared.citation));
    Paper &paper = workOn(known);
    const Attachment attachment = attachmentOf(prepared.file, paper);
    if (paper.attachments.find(attachment.id))
        return count(paper, {known, false});
    fillIn(paper, {prepared.citation});
    change(paper, attachment);
    m_workspace.record({.documents = {prepared.file}}, m_workspace.user());
    m_index.put(paper, WorkKey(paper.citation));
    return count(paper, {paper.id, known.isNull(), !known.isNull()});
}

Imported Import::add(const Reference &reference)
{
    const WorkKey key(reference.citation);
    const PaperId known = m_index.paperOfReference(key);
    Paper &paper = workOn(known);
    if (fillIn(paper, reference)) {
        m_index.put(paper, known.isNull() ? key : WorkKey(paper.citation));
        m_tally.filledIn += !known.isNull() && paper.shelf == Shelf::Library;
    }
    return count(paper, {paper.id, known.isNull()});
}

void Import::finish()
{
    m_workspace.edit({Tr::tr("import"), std::exchange(m_changes, {})});
}

Paper &Import::workOn(const PaperId &id)
{
    const auto [place, isFirstUse] = m_papers.try_emplace(id.isNull() ? PaperId::create() : id);
    if (id.isNull())
        place->second.id = place->first;
    else if (isFirstUse)
        place->second = m_workspace.paper(id);
    return place->second;
}

bool Import::change(Paper &paper, Record record)
{
    Change step{paper.id, std::move(record)};
    if (applyChange(paper, step) == step)
        return false;
    m_changes << std::move(step);
    return true;
}

bool Import::fillIn(Paper &paper, const Reference &reference)
{
    Citation citation = paper.citation;
    if (!reference.citation.title.isEmpty() && (citation.title.isEmpty() || isNamedAfterItsFile(paper)))
        citation.title = reference.citation.title;
    fillGap(citation.authors, reference.citation.authors);
    fillGap(citation.year, reference.citation.year);
    fillGap(citation.journal, reference.citation.journal);
    fillGap(citation.doi, reference.citation.doi);

    Publication publication = paper.publication;
    for (const auto text :
         {&Publication::abstract, &Publication::volume, &Publication::issue, &Publication::pages, &Publication::pmid})
        fillGap(publication.*text, reference.publication.*text);
    fillGap(publication.keywords, reference.publication.keywords);

    const bool citationChanged = change(paper, std::move(citation));
    return change(paper, std::move(publication)) || citationChanged;
}

Imported Import::count(Paper &paper, Imported outcome)
{
    if (change(paper, Shelf::Library))
        ++m_tally.broughtBack;
    else
        ++(outcome.isNew ? m_tally.added : outcome.isAttached ? m_tally.attached : m_tally.duplicates);
    return outcome;
}

Imported addPaper(Workspace &workspace, const PreparedFile &prepared)
{
    Import import(workspace);
    const Imported imported = import.add(prepared);
    import.finish();
    return imported;
}

PaperId addPaperWithoutFile(Workspace &workspace, const Citation &citation)
{
    const PaperId id = PaperId::create();
    workspace.edit(Tr::tr("add paper"), id, citation);
    return id;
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
