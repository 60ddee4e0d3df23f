#pragma once

#include "core/workspace/DuplicateIndex.h"
#include "core/workspace/ImportFiles.h"
#include "core/workspace/Workspace.h"

namespace caveat {

struct Imported
{
    PaperId paper;
    bool isNew = true;
    /// A document went to a paper that the project had.
    bool isAttached = false;
};

/// Each reference or document is in one of the first four counts.
struct ImportTally
{
    int added = 0;
    int attached = 0;
    int duplicates = 0;
    int broughtBack = 0; ///< had been removed
    int filledIn = 0;    ///< papers, among the duplicates, that gained something

    bool changedAnything() const { return added + attached + broughtBack + filledIn > 0; }
};

/// A sentence for each count that is not zero.
QString describe(const ImportTally &tally);

/// Gathers references and documents into one step of the undo history. What a paper already has is never replaced.
class Import
{
public:
    explicit Import(Workspace &workspace);

    /// The document is stored at once, so that a folder of them is never in memory.
    Imported add(const PreparedFile &prepared);
    Imported add(const Reference &reference);
    /// Nothing shows in the project until this is called.
    void finish();

    /// Since the last call.
    ImportTally takeTally() { return std::exchange(m_tally, {}); }
    /// As it will be.
    const Citation &citationOf(const PaperId &paper) const { return m_papers.at(paper).citation; }

private:
    /// A working copy of the paper, or a new one for a null id.
    Paper &workOn(const PaperId &id);
    bool change(Paper &paper, Record record);
    bool fillIn(Paper &paper, const Reference &reference);
    Imported count(Paper &paper, Imported outcome);

    Workspace &m_workspace;
    DuplicateIndex m_index;
    std::map<PaperId, Paper> m_papers;
    QList<Change> m_changes;
    ImportTally m_tally;
};

/// An import of one document.
Imported addPaper(Workspace &workspace, const PreparedFile &prepared);
PaperId addPaperWithoutFile(Workspace &workspace, const Citation &citation);

/// Becomes the main text if the paper has none, and a supplement otherwise. Refused if it is attached already.
Expected<> attach(Workspace &workspace, const PaperId &paper, const PreparedFile &prepared);

void shelve(Workspace &workspace, const QList<PaperId> &papers, Shelf shelf);

} // namespace caveat
