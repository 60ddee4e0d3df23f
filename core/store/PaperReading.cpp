#include "core/store/PaperReading.h"

#include "core/appraisal/Reconcile.h"
#include "core/base/Literals.h"

#include <span>

namespace caveat {
namespace {

/// A revision that nothing has replaced, as it lies in the file.
struct HeadRow
{
    QByteArray id;
    Subject subject;
    QVariant json; ///< null for an erasure
};

/// The caller may add conditions.
QString selectHeads(const QStringList &kinds)
{
    return uR"(SELECT id, kind, subject, CAST(value AS BLOB), paper
               FROM revision LEFT JOIN revision_parent ON parent = id WHERE parent IS NULL AND %1)"_s.arg(
        kindIsOneOf(kinds));
}

HeadRow headIn(const Database::Values &row)
{
    return {row[0].toByteArray(), {row[1].toString(), row[2].toString()}, row[3]};
}

/// Of rival versions the first has the last word: a correction before a first import, then the fuller one. The order
/// rests on the heads alone, so that every copy of a project shows the same.
void rankRivals(Database &database, std::span<HeadRow> rivals)
{
    std::map<QByteArray, std::pair<bool, int>> merits;
    for (const HeadRow &head : rivals) {
        database.forEachRow(uR"(SELECT kind = 'citation' AND EXISTS (SELECT 1 FROM revision_parent WHERE revision = id),
                                length(value) FROM revision WHERE id = ?)"_s,
                            {head.id},
                            [&](const Database::Values &row) { merits[head.id] = {row[0].toBool(), row[1].toInt()}; });
    }
    std::ranges::sort(rivals, [&](const HeadRow &a, const HeadRow &b) {
        return std::tie(merits[b.id], a.id) < std::tie(merits[a.id], b.id);
    });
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

/// Of a kind of record, `rows` must hold all of the paper's heads or none.
void assemble(Database &database, std::vector<HeadRow> &rows, StoredPaper &stored)
{
    std::ranges::sort(rows, [](const HeadRow &a, const HeadRow &b) { return a.subject < b.subject; });
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end =
            std::find_if(first, rows.end(), [&](const HeadRow &row) { return row.subject != first->subject; });
        if (end - first > 1)
            rankRivals(database, {first, end});
        first = end;
    }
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

QList<StoredPaper> readListedPapers(Database &database, qint64 lastNumber)
{
    std::vector<std::pair<qint64, PaperId>> ids;
    database.forEachRow(u"SELECT number, id FROM paper WHERE number <= ? ORDER BY number"_s, {lastNumber},
                        [&](const Database::Values &row) {
                            ids.emplace_back(row[0].toLongLong(), PaperId::fromString(row[1].toString()));
                        });
    QList<StoredPaper> papers(std::ssize(ids));
    std::vector<HeadRow> rows;
    qint64 number = 0;
    const auto addRows = [&] {
        const auto place = std::ranges::lower_bound(ids, number, {}, [](const auto &each) { return each.first; });
        if (place != ids.end() && place->first == number) {
            StoredPaper &stored = papers[place - ids.begin()];
            stored.paper.id = place->second;
            assemble(database, rows, stored);
        }
        rows.clear();
    };
    // In one sweep of the index of kinds, which is much faster than a search of it for each paper.
    database.forEachRow(selectHeads(listingKinds()) + " AND paper <= ? ORDER BY kind, paper"_L1, {lastNumber},
                        [&](const Database::Values &row) {
                            if (row[4].toLongLong() != number)
                                addRows();
                            number = row[4].toLongLong();
                            rows.push_back(headIn(row));
                        });
    addRows();
    papers.removeIf([](const StoredPaper &stored) { return stored.heads.empty(); });
    return papers;
}

StoredPaper readPaper(Database &database, const PaperId &id, const QStringList &kinds)
{
    std::vector<HeadRow> rows;
    database.forEachRow(selectHeads(kinds) + " AND paper = (SELECT number FROM paper WHERE paper.id = ?)"_L1,
                        {id.toString()}, [&](const Database::Values &row) { rows.push_back(headIn(row)); });
    StoredPaper stored{Paper{id}};
    assemble(database, rows, stored);
    return stored;
}

} // namespace caveat
