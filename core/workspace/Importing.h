#pragma once

#include "core/workspace/Workspace.h"

namespace caveat {

/// A file that has been read and found sound.
struct PreparedFile
{
    SourceFile file;
    Citation citation;
};

/// The slow half of an import, for any thread. A paper with no title of its own is named after its file.
Expected<PreparedFile> prepareFile(const QString &path);

struct Imported
{
    PaperId paper;
    bool isNew = true;
};

/// A file that the project already has as a main text gives that paper, back in the library if it was removed.
Imported addPaper(Workspace &workspace, const PreparedFile &prepared);
PaperId addPaperWithoutFile(Workspace &workspace, const Citation &citation);

/// Becomes the main text if the paper has none, and a supplement otherwise. Refused if it is attached already.
Expected<> attach(Workspace &workspace, const PaperId &paper, const PreparedFile &prepared);

void shelve(Workspace &workspace, const QList<PaperId> &papers, Shelf shelf);

} // namespace caveat
