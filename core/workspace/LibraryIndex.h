#pragma once

#include "core/workspace/Standing.h"
#include "core/workspace/WordIndex.h"
#include "core/workspace/Workspace.h"

#include <QSet>

namespace caveat {

/// The user's standing in every paper, and the words to search. Both are worked out on other threads, a few papers
/// at a time, and follow edits. Nothing is written to disk.
class LibraryIndex : public QObject
{
    Q_OBJECT

public:
    explicit LibraryIndex(Workspace &workspace, QObject *parent = nullptr);
    ~LibraryIndex() override;

    /// Null until it has been worked out.
    const Standing *standing(const PaperId &paper) const;
    /// Titles of the points flagged in any paper of the library, the commonest first.
    QStringList flaggedPoints() const;

    /// Of notes, only the user's own are searched, so that no one else's answers show through.
    SearchHits search(const QString &query) const { return m_words->search(query); }
    /// Reading every document is slow, so it waits for this call.
    void includeDocuments();

    qsizetype papersToRead() const { return m_papers.size(); }
    qsizetype documentsToRead() const { return m_documents.size(); }
    /// Papers with a document that is a scan or could not be read.
    qsizetype unsearchable() const { return m_unsearchable.size(); }

signals:
    void updated();

private:
    /// Papers waiting their turn, each once.
    class Backlog
    {
    public:
        void add(const PaperId &paper);
        /// Gives none while the last batch is out.
        QList<PaperId> take(qsizetype most);
        void finishBatch() { m_out = 0; }
        qsizetype size() const { return m_waiting.size() + m_out; }

    private:
        QList<PaperId> m_waiting;
        QSet<PaperId> m_members;
        qsizetype m_out = 0;
    };

    void startAfresh();
    void follow(const QList<Change> &changes);
    void readPapers();
    void setStanding(const PaperId &paper, const Standing &standing);
    void readDocuments();
    void queueDocuments(const PaperId &paper);

    Workspace &m_workspace;
    std::shared_ptr<WordIndex> m_words = std::make_shared<WordIndex>();
    QHash<PaperId, Standing> m_standings;
    QSet<PaperId> m_counted;
    QHash<QString, int> m_pointCounts; ///< over `m_counted`
    Backlog m_papers;
    Backlog m_documents;
    bool m_includesDocuments = false;
    QHash<PaperId, QList<Attachment>> m_documentsQueued;
    QSet<PaperId> m_unsearchable;
};

} // namespace caveat
