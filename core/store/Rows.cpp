#include "core/store/Rows.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QRandomGenerator>

namespace caveat {
namespace {

/// QUuid::createUuid asks the processor for each id's entropy, which was a third of the time of an import.
RevisionId newRevisionId()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::global()->generate(bits.begin(), bits.end());
    QUuid id = QUuid::fromRfc4122(QByteArrayView(reinterpret_cast<const char *>(bits.data()), sizeof bits));
    id.data3 = (id.data3 & 0x0fffU) | 0x4000U;
    id.data4[0] = (id.data4[0] & 0x3fU) | 0x80U;
    return {id};
}

Answer withoutPrivateNote(Answer answer)
{
    answer.privateNote.clear();
    return answer;
}

} // namespace

bool isPrivateKind(const QString &kind)
{
    static const QString confidential = subjectOf(ConfidentialComments()).kind;
    return kind == privateNoteKind || kind == confidential;
}

QStringList storedKinds()
{
    return allKinds() << privateNoteKind;
}

QString kindIsOneOf(const QStringList &kinds)
{
    return u"kind IN ('%1')"_s.arg(kinds.join("', '"_L1));
}

Subject subjectOf(const Revision &revision)
{
    Subject subject = subjectOf(revision.change.record);
    if (revision.ofPrivateNote)
        subject.kind = privateNoteKind;
    return subject;
}

QString notNull(const QString &text)
{
    return text.isNull() ? u""_s : text;
}

RevisionId revisionIdIn(const QVariant &column)
{
    return {QUuid::fromRfc4122(column.toByteArray())};
}

Record recordIn(const Database &database, const QString &kind, const QVariant &json)
{
    std::optional<Record> record = decodeRecord(kind == privateNoteKind ? u"answer"_s : kind, json.toByteArray());
    if (!record)
        throw Damage{{Tr::tr("%1 is damaged: one of its records cannot be read.").arg(database.name())}};
    return std::move(*record);
}

qint64 lastRevisionNumber(Database &database, QLatin1StringView schema)
{
    return database.value(u"SELECT seq FROM %1.sqlite_sequence WHERE name = 'revision'"_s.arg(schema)).toLongLong();
}

void erasePapersIn(Database &database, const QList<PaperId> &papers, const Operation &operation)
{
    database.write([&] {
        qsizetype done = 0;
        for (const PaperId &paper : papers) {
            orThrow(operation.stage(0, 0.5).reach(done++, papers.size()));
            database.execute(u"DELETE FROM paper WHERE id = ?"_s, {paper.toString()});
        }
        // An attachment's subject is "round/hash".
        database.execute(uR"(DELETE FROM document WHERE hash NOT IN
            (SELECT substr(subject, instr(subject, '/') + 1) FROM revision WHERE kind = 'attachment'))"_s);
        // So that other windows notice.
        database.execute(u"UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'revision'"_s);
        orThrow(operation.reach(1, 2));
        orThrow(operation.commit());
    });
    // Deleted rows are overwritten, but a page that was split long ago can still hold a stray copy of one.
    database.execute(u"VACUUM"_s);
}

QList<Revision> StoredPaper::revise(const Change &change, const ReviewerId &author)
{
    QList<Revision> revisions;
    const auto add = [&](const Change &part, bool ofPrivateNote) {
        Revision revision{.id = newRevisionId(), .author = author, .change = part, .ofPrivateNote = ofPrivateNote};
        revision.parents = std::exchange(heads[subjectOf(revision)], {revision.id});
        revisions << revision;
    };
    const auto *answer = std::get_if<Answer>(&change.record);
    if (!answer) {
        add(change, false);
        return revisions;
    }

    const Answer before = paper.answers.valueOr(answer->id);
    const QString note = change.erased ? QString() : answer->privateNote;
    const bool noteAlone = note != before.privateNote && !change.erased && !paper.conflicts.contains(answer->id)
                           && withoutPrivateNote(before) == withoutPrivateNote(*answer);
    if (!noteAlone)
        add({change.paper, withoutPrivateNote(*answer), change.erased}, false);
    if (note != before.privateNote)
        add({change.paper, Answer{.id = answer->id, .privateNote = note}, note.isEmpty()}, true);
    return revisions;
}

void StoredPaper::setUnlisted(StoredPaper other)
{
    const auto ofListing = [](const auto &head) { return listingKinds().contains(head.first.kind); };
    std::erase_if(heads, std::not_fn(ofListing));
    std::erase_if(other.heads, ofListing);
    heads.merge(other.heads);
    other.paper.id = paper.id;
    other.paper.citation = std::move(paper.citation);
    other.paper.shelf = paper.shelf;
    other.paper.attachments = std::move(paper.attachments);
    other.paper.tags = std::move(paper.tags);
    paper = std::move(other.paper);
}

} // namespace caveat
