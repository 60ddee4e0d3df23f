#include "core/store/PaperReading.h"

#include "core/appraisal/Reconcile.h"
#include "core/base/Literals.h"

#include <QtConcurrentRun>

namespace caveat {
namespace {

/// A revision that nothing has replaced, as it lies in the file.
struct HeadRow
{
    QByteArray id;
    Subject subject;
    QVariant json; ///< null for an erasure
    bool correctsCitation = false;
    int length = 0;

    /// Of rival versions the first has the last word: a correction before a first import, then the fuller one. The
    /// order rests on the heads alone, so that every copy of a project shows the same.
    bool operator<(const HeadRow &other) const
    {
        return std::tie(other.correctsCitation, other.length, id) < std::tie(correctsCitation, length, other.id);
    }
};

QString selectHeads(const QStringList &kinds)
{
    return uR"(SELECT id, kind, subject, CAST(value AS BLOB),
                   kind = 'citation' AND EXISTS (SELECT 1 FROM revision_parent WHERE revision_parent.revision = revision.id),
                   length(value), paper
               FROM revision WHERE %1 AND NOT EXISTS (SELECT 1 FROM revision_parent WHERE parent = revision.id))"_s.arg(
        kindIsOneOf(kinds));
}

HeadRow headIn(const Database::Values &row)
{
    return {row[0].toByteArray(), {row[1].toString(), row[2].toString()}, row[3], row[4].toBool(), row[5].toInt()};
}

void addPrivateNotes(Paper &paper, const QList<Answer> &notes)
{
    for (const Answer &note : notes) {
        Answer answer = paper.answers.valueOr(note.id);
        answer.privateNote = bothTexts(answer.privateNote, note.privateNote);
        paper.answers.put(answer);
    }
    for (auto &[answer, versions] : paper.conflicts) {
        for (Answer &version : versions)
            version.privateNote = paper.answers.valueOr(answer).privateNote;
    }
}

void assemble(const Database &database, std::vector<HeadRow> rows, StoredPaper &stored)
{
    std::sort(rows.begin(), rows.end());
    QList<Answer> privateNotes;
    for (const HeadRow &row : rows) {
        QList<RevisionId> &heads = stored.heads[row.subject];
        heads << revisionIdIn(row.id);
        // Against an erasure made elsewhere at the same time, the version that keeps the work wins.
        if (row.json.isNull())
            continue;
        Record record = recordIn(database, row.subject.kind, row.json);
        if (row.subject.kind == privateNoteKind)
            privateNotes << std::get<Answer>(record);
        else if (heads.size() > 1)
            addRival(stored.paper, record);
        else
            applyChange(stored.paper, {stored.paper.id, std::move(record)});
    }
    addPrivateNotes(stored.paper, privateNotes);
}

} // namespace

QList<StoredPaper> readListedPapers(Database &database)
{
    // In one sweep of the index of kinds, which is much faster than a search of it for each paper.
    std::map<qint64, std::vector<HeadRow>> byNumber;
    database.forEachRow(selectHeads(listingKinds()), {},
                        [&](const Database::Values &row) { byNumber[row[6].toLongLong()].push_back(headIn(row)); });
    std::vector<std::pair<PaperId, std::vector<HeadRow>>> found;
    database.forEachRow(u"SELECT number, id FROM paper ORDER BY number"_s, {}, [&](const Database::Values &row) {
        if (auto heads = byNumber.extract(row[0].toLongLong()))
            found.emplace_back(PaperId::fromString(row[1].toString()), std::move(heads.mapped()));
    });

    QList<StoredPaper> papers(std::ssize(found));
    const auto assembleFrom = [&, stored = papers.data()](size_t first, size_t end) -> std::optional<Damage> {
        try {
            for (size_t i = first; i < end; ++i) {
                stored[i].paper.id = found[i].first;
                assemble(database, std::move(found[i].second), stored[i]);
            }
            return std::nullopt;
        } catch (const Damage &damage) {
            return damage;
        }
    };
    // Not QtConcurrent::blockingMap, which waits for ever when the pool's own threads call it.
    const QFuture<std::optional<Damage>> secondHalf = QtConcurrent::run(assembleFrom, found.size() / 2, found.size());
    for (const std::optional<Damage> &damage : {assembleFrom(0, found.size() / 2), secondHalf.result()}) {
        if (damage)
            throw Damage(*damage);
    }
    return papers;
}

StoredPaper readPaper(Database &database, const PaperId &id, const QStringList &kinds)
{
    std::vector<HeadRow> rows;
    database.forEachRow(selectHeads(kinds) + " AND paper = (SELECT number FROM paper WHERE paper.id = ?)"_L1,
                        {id.toString()}, [&](const Database::Values &row) { rows.push_back(headIn(row)); });
    StoredPaper stored{Paper{id}};
    assemble(database, std::move(rows), stored);
    return stored;
}

} // namespace caveat
