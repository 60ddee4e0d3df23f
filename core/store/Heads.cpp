#include "core/store/Heads.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QSet>

namespace caveat {
namespace {

/// Each head lists all its ancestors, so without a limit a small file could ask for a vast amount of work.
constexpr int mostRivals = 500;

struct Node
{
    Subject subject;
    QList<QByteArray> parents;
    bool reached = false;
};
using History = QHash<QByteArray, Node>;

QList<QByteArray> ancestorsOf(const QByteArray &head, History &history)
{
    QList<QByteArray> found{head};
    QSet<QByteArray> seen{head};
    for (qsizetype next = 0; next < found.size(); ++next) {
        // A shared copy names ancestors that it does not hold.
        const auto node = history.find(found.at(next));
        if (node == history.end())
            continue;
        node->reached = true;
        for (const QByteArray &parent : std::as_const(node->parents)) {
            if (!seen.contains(parent)) {
                seen << parent;
                found << parent;
            }
        }
    }
    return found.sliced(1);
}

/// Returns whether every parent is a revision of the same record, or is not in the file.
bool readParents(Database &database, PaperNumber paper, History &history)
{
    static const QString sql = uR"(
        SELECT revision.id, parent, EXISTS (SELECT 1 FROM revision AS held WHERE held.id = parent)
        FROM revision CROSS JOIN revision_parent ON revision_parent.revision = revision.id
        WHERE %1 AND paper = ?)"_s.arg(kindIsOneOf());
    bool sound = true;
    database.forEachRow(sql, {bound(paper)}, [&](const Database::Values &row) {
        Node &child = history[row[0].toByteArray()];
        child.parents << row[1].toByteArray();
        sound = sound && (!row[2].toBool() || history.value(child.parents.constLast()).subject == child.subject);
    });
    return sound;
}

} // namespace

std::optional<QList<Head>> readHeads(Database &database, PaperNumber paper)
{
    static const QString sql = uR"(
        SELECT id, kind, subject, EXISTS (SELECT 1 FROM revision_parent WHERE parent = id), value, author, made_at, number
        FROM revision WHERE %1 AND paper = ? ORDER BY number)"_s.arg(kindIsOneOf());
    History history;
    QList<Head> heads;
    database.forEachRow(sql, {bound(paper)}, [&](const Database::Values &row) {
        const Subject subject{row[1].toString(), row[2].toString()};
        history.insert(row[0].toByteArray(), {subject});
        if (!row[3].toBool())
            heads.append({.id = row[0].toByteArray(),
                          .subject = subject,
                          .json = row[4].toByteArray(),
                          .author = ReviewerId::fromString(row[5].toString()),
                          .madeAt = row[6].toString().left(32),
                          .number = row[7].toLongLong()});
    });
    if (!readParents(database, paper, history))
        return std::nullopt;

    QHash<Subject, int> rivals;
    for (Head &head : heads) {
        if (++rivals[head.subject] > mostRivals)
            return std::nullopt;
        head.ancestors = ancestorsOf(head.id, history);
    }
    if (!std::ranges::all_of(std::as_const(history), &Node::reached))
        return std::nullopt;
    return heads;
}

QList<Head> soundHeads(Database &database, PaperNumber paper)
{
    std::optional<QList<Head>> heads = readHeads(database, paper);
    if (!heads)
        throw Error{Tr::tr("%1 is damaged: its history of changes does not hold together.").arg(database.name())};
    return std::move(*heads);
}

bool insertHead(Database &database, PaperNumber paper, const Head &head)
{
    if (database.value(u"SELECT 1 FROM revision WHERE id = ?"_s, {head.id}).isValid())
        return false;
    database.execute(
        u"INSERT INTO revision (id, paper, kind, subject, value, author, made_at) VALUES (?, ?, ?, ?, ?, ?, ?)"_s,
        {head.id, bound(paper), head.subject.kind, notNull(head.subject.key),
         head.isErasure() ? QVariant() : QString::fromUtf8(head.json), head.author.toString(), notNull(head.madeAt)});
    for (const QByteArray &ancestor : head.ancestors)
        database.execute(u"INSERT INTO revision_parent VALUES (?, ?)"_s, {ancestor, head.id});
    return true;
}

std::optional<Record> cleanRecord(const Database &database, Head &head)
{
    const auto damaged = [&] {
        return Error{Tr::tr("%1 is damaged: one of its records is filed under the wrong name.").arg(database.name())};
    };
    if (revisionIdIn(head.id).isNull() || head.id.size() != sizeof(QUuid) || head.author.isNull())
        throw damaged();
    if (head.isErasure())
        return std::nullopt;

    Record record = recordIn(database, head.subject.kind, head.json);
    if (subjectOf(record).key != head.subject.key)
        throw damaged();
    if (auto *answer = std::get_if<Answer>(&record); answer && head.subject.kind != privateNoteKind)
        answer->privateNote.clear();
    head.json = encodeRecord(record);
    return record;
}

void copyReviewer(Database &from, Database &to, const ReviewerId &reviewer)
{
    Database::Values values{reviewer.toString(), u""_s, 0};
    from.forEachRow(u"SELECT name, renames FROM reviewer WHERE id = ?"_s, {values[0]},
                    [&](const Database::Values &row) {
                        values = {values[0], notNull(row[0].toString().simplified().left(200)), row[1].toInt()};
                    });
    // No clock tells which name is the later, but a count of changes does, and gives one result in any order.
    to.execute(uR"(INSERT INTO reviewer VALUES (?, ?, ?) ON CONFLICT DO UPDATE
                   SET name = excluded.name, renames = excluded.renames
                   WHERE (excluded.name <> '', excluded.renames, excluded.name) > (name <> '', renames, name))"_s,
               values);
}

} // namespace caveat
