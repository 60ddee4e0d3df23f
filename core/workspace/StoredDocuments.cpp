#include "core/workspace/StoredDocuments.h"

namespace caveat {

StoredDocuments::StoredDocuments(Workspace &workspace, const QList<Attachment> &attachments)
{
    for (const Attachment &attachment : attachments)
        m_files << workspace.document(attachment);
}

QList<Document> StoredDocuments::read() const
{
    QList<Document> documents;
    for (const QFuture<Expected<SourceFile>> &file : m_files)
        documents << file.result().and_then(readDocument).value_or(Document{.hasText = false});
    return documents;
}

} // namespace caveat
