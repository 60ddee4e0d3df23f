#pragma once

#include "core/store/Heads.h"

#include <QSet>

// Telling that two files speak of one thing. For core/store only; everything throws as Database does.
namespace caveat {

/// What a paper is known by, as "id:...", "doi:..." and "document:...".
struct PaperKeys
{
    PaperId id;
    QStringList keys;
};

/// Finds or makes the project's paper for each paper of another file.
class PaperMatcher
{
public:
    explicit PaperMatcher(Database &project);

    /// A paper of the project for each of one file's papers. Two that the file keeps apart are not joined.
    QList<PaperNumber> match(const QList<PaperKeys> &incoming);
    /// A later file can show that two papers are one. This is the one that is left.
    PaperNumber survivor(PaperNumber paper) const;

private:
    struct Known
    {
        PaperId id;
        bool merged = false; ///< it came from another file
        QSet<QString> keys;
    };

    void index(PaperNumber paper, const QString &key);
    QList<PaperNumber> candidates(const PaperKeys &paper, const std::set<PaperNumber> &taken) const;
    PaperNumber place(const PaperKeys &paper, std::optional<PaperNumber> sameId, std::set<PaperNumber> &taken);
    void absorb(PaperNumber kept, PaperNumber gone);
    void remember(PaperNumber paper, const PaperKeys &incoming);

    Database &m_project;
    std::map<PaperNumber, Known> m_papers;
    QHash<QString, std::set<PaperNumber>> m_byKey;
    std::map<PaperNumber, PaperNumber> m_absorbed;
    qint64 m_lastNumber = 0; ///< SQLite would use the number of an absorbed paper again
};

/// Of a paper that has at least its citation and attachments, with the other ids that it has had.
PaperKeys keysOf(Database &database, const Paper &paper);
PaperNumber numberOf(Database &database, const PaperId &paper);
/// With only its records of the same kind as `like`.
Paper partOf(Database &database, PaperNumber paper, const Record &like);

/// Copies the note of which results have been found to be one.
void copyResultAliases(Database &from, PaperNumber there, Database &to, PaperNumber here);
/// Makes one of results that have the same name and are not said to be tested differently. The lowest id stays.
void joinResults(Database &database, PaperNumber paper);

} // namespace caveat
