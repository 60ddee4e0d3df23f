#pragma once

#include "core/document/Document.h"
#include "core/workspace/Workspace.h"

namespace caveat {

/// Documents on their way out of the project. Ask for them on the workspace's thread, and read them on another.
class StoredDocuments
{
public:
    StoredDocuments(Workspace &workspace, const QList<Attachment> &attachments);

    /// Waits for them. One that cannot be read counts as one with no text, so that nothing is "not found" in it.
    QList<Document> read() const;

private:
    QList<QFuture<Expected<SourceFile>>> m_files;
};

} // namespace caveat
