#include "core/store/Rows.h"

#include "core/appraisal/Reconcile.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

namespace caveat {
namespace {

/// Puts a paper together from its heads.
class PaperBuilder
{
public:
    explicit PaperBuilder(const PaperId &id) : m_stored{Paper{id}} {}

    const PaperId &id() const { return m_stored.paper.id; }

    /// Against an erasure made elsewhere at the same time, the version that keeps the work wins.
    void add(const Subject &subject, const RevisionId &head, const std::optional<Record> &record)
    {
        m_stored.heads[subject] << head;
        if (!record)
            return;
        if (subject.kind == privateNoteKind)
            m_privateNotes << std::get<Answer>(*record);
        else if (!m_hasValue.insert(subject).second)
            addRival(m_stored.paper, *record);
        else
            applyChange(m_stored.paper, {id(), *record});
    }

    StoredPaper finish()
    {
        Paper &paper = m_stored.paper;
        for (const Answer &note : std::as_const(m_privateNotes)) {
            Answer answer = paper.answers.valueOr(note.id);
            answer.privateNote = bothTexts(answer.privateNote, note.privateNote);
            paper.answers.put(answer);
        }
        for (auto &[answer, versions] : paper.conflicts) {
            for (Answer &version : versions)
                version.privateNote = paper.answers.valueOr(answer).privateNote;
        }
        return std::move(m_stored);
    }

private:
    StoredPaper m_stored;
    std::set<Subject> m_hasValue;
    QList<Answer> m_privateNotes;
};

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

QList<StoredPaper> readPapers(Database &database, const QStringList &kinds, std::optional<PaperId> only)
{
    // Of rival versions the first has the last word: a correction before a first import, then the fuller one. The
    // order rests on the heads alone, so that every copy of a project shows the same.
    const QString sql = uR"(
        SELECT paper.id, revision.id, kind, subject, value FROM paper CROSS JOIN revision ON revision.paper = paper.number
        WHERE %1 %2 AND NOT EXISTS (SELECT 1 FROM revision_parent WHERE parent = revision.id)
        ORDER BY paper.number,
            kind = 'citation' AND EXISTS (SELECT 1 FROM revision_parent WHERE revision_parent.revision = revision.id) DESC,
            length(value) DESC, revision.id)"_s.arg(kindIsOneOf(kinds), only ? "AND paper.id = ?"_L1 : ""_L1);

    QList<StoredPaper> papers;
    std::optional<PaperBuilder> builder;
    const Database::Values parameters = only ? Database::Values{only->toString()} : Database::Values();
    database.forEachRow(sql, parameters, [&](const Database::Values &row) {
        const PaperId id = PaperId::fromString(row[0].toString());
        if (!builder || builder->id() != id) {
            if (builder)
                papers << builder->finish();
            builder.emplace(id);
        }
        const Subject subject{row[2].toString(), row[3].toString()};
        builder->add(subject, revisionIdIn(row[1]),
                     row[4].isNull() ? std::nullopt : std::optional(recordIn(database, subject.kind, row[4])));
    });
    if (builder)
        papers << builder->finish();
    return papers;
}

qint64 lastRevisionNumber(Database &database)
{
    return database.value(u"SELECT seq FROM sqlite_sequence WHERE name = 'revision'"_s).toLongLong();
}

void erasePapersIn(Database &database, const QList<PaperId> &papers)
{
    database.write([&] {
        for (const PaperId &paper : papers)
            database.execute(u"DELETE FROM paper WHERE id = ?"_s, {paper.toString()});
        // An attachment's subject is "round/hash".
        database.execute(uR"(DELETE FROM document WHERE hash NOT IN
            (SELECT substr(subject, instr(subject, '/') + 1) FROM revision WHERE kind = 'attachment'))"_s);
        // So that other windows notice.
        database.execute(u"UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'revision'"_s);
    });
    // Deleted rows are overwritten, but a page that was split long ago can still hold a stray copy of one.
    database.execute(u"VACUUM"_s);
}

QList<Revision> StoredPaper::revise(const Change &change, const ReviewerId &author)
{
    QList<Revision> revisions;
    const auto add = [&](const Change &part, bool ofPrivateNote) {
        Revision revision{.id = RevisionId::create(), .author = author, .change = part, .ofPrivateNote = ofPrivateNote};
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

} // namespace caveat
