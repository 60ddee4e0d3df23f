#include "core/store/ProjectFile.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/checklist/ChecklistReader.h"
#include "core/store/FileCopy.h"
#include "core/store/PaperMatching.h"
#include "core/store/PaperReading.h"
#include "core/store/Rows.h"
#include "core/store/Schema.h"

#include <QDateTime>
#include <QDir>

namespace caveat {
namespace {

using Values = Database::Values;

void readChecklists(Database &database, Listing &listing)
{
    database.forEachRow(u"SELECT hash, json FROM checklist ORDER BY rowid"_s, {}, [&](const Values &row) {
        const Expected<ChecklistPtr> checklist = readChecklist(row[1].toByteArray(), database.name());
        if (!checklist)
            throw checklist.error();
        listing.checklists.insert({row[0].toString()}, *checklist);
        listing.checklistsInOrder << *checklist;
    });
}

void listPapers(Database &database, Extent extent, Listing &listing)
{
    const QVariant firstLeftOut = database.value(u"SELECT number FROM paper ORDER BY number LIMIT 1 OFFSET 100"_s);
    listing.isComplete = extent == Extent::Whole || !firstLeftOut.isValid();
    listing.papers =
        listing.isComplete ? readListedPapers(database) : readListedPapers(database, firstLeftOut.toLongLong() - 1);
    if (listing.isComplete || listing.bookmarks.isEmpty())
        return;
    const PaperId last = listing.bookmarks.constLast().paper;
    if (std::ranges::none_of(std::as_const(listing.papers),
                             [&](const StoredPaper &each) { return each.paper.id == last; }))
        listing.papers << readPaper(database, last, listingKinds());
}

RevisionId revisionNumbered(Database &database, qint64 number)
{
    return revisionIdIn(database.value(u"SELECT id FROM revision WHERE number = ?"_s, {number}));
}

Milestone readLatest(Database &database)
{
    const qint64 number = lastRevisionNumber(database);
    return {number, revisionNumbered(database, number)};
}

void insertRevision(Database &database, const Revision &revision, const QString &now)
{
    const QString paper = revision.change.paper.toString();
    const QByteArray id = revision.id.value.toRfc4122();
    const Subject subject = subjectOf(revision);
    const QVariant value =
        revision.change.erased ? QVariant() : QString::fromUtf8(encodeRecord(revision.change.record));
    // A commit can be reported as failed and yet have reached the disk, so writing twice must do no harm.
    database.execute(u"INSERT INTO paper (id) VALUES (?) ON CONFLICT DO NOTHING"_s, {paper});
    database.execute(uR"(INSERT INTO revision (id, paper, kind, subject, value, author, made_at)
                         SELECT ?, number, ?, ?, ?, ?, ? FROM paper WHERE id = ? ON CONFLICT DO NOTHING)"_s,
                     {id, subject.kind, notNull(subject.key), value, revision.author.toString(), now, paper});
    for (const RevisionId &parent : revision.parents)
        database.execute(u"INSERT INTO revision_parent VALUES (?, ?) ON CONFLICT DO NOTHING"_s,
                         {parent.value.toRfc4122(), id});
}

void insertBatch(Database &database, const Batch &batch, const QString &now)
{
    for (const Reviewer &reviewer : batch.reviewers)
        database.execute(uR"(INSERT INTO reviewer (id, name) VALUES (?, ?) ON CONFLICT DO UPDATE
                             SET name = excluded.name, renames = renames + 1 WHERE name <> excluded.name)"_s,
                         {reviewer.id.toString(), notNull(reviewer.name)});
    for (const ChecklistPtr &checklist : batch.checklists)
        database.execute(u"INSERT INTO checklist VALUES (?, ?) ON CONFLICT DO NOTHING"_s,
                         {checklist->hash.text, checklist->json});
    for (const SourceFile &file : batch.documents)
        database.execute(u"INSERT INTO document VALUES (?, ?) ON CONFLICT DO NOTHING"_s, {file.hash.text, file.bytes});
    for (const Revision &revision : batch.revisions)
        insertRevision(database, revision, now);
    if (batch.reviewQuestion)
        database.execute(u"REPLACE INTO project VALUES ('review-question', ?)"_s, {notNull(*batch.reviewQuestion)});
}

void insertBatches(Database &database, const QList<Batch> &batches)
{
    const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    database.write([&] {
        for (const Batch &batch : batches)
            insertBatch(database, batch, now);
    });
}

} // namespace

Expected<std::unique_ptr<ProjectFile>> ProjectFile::open(const QString &path, IfMissing ifMissing,
                                                         std::chrono::milliseconds patience)
{
    const QFileInfo info(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!info.exists() && ifMissing == IfMissing::Fail)
        return failure(Tr::tr("%1 does not exist.").arg(name));
    // SQLite takes a file of one byte for an empty database, and would write over it.
    if (info.exists() && (!info.isFile() || info.size() == 1 || (info.size() == 0 && ifMissing == IfMissing::Fail)))
        return failure(Tr::tr("%1 is not a Caveat project.").arg(name));
    return caught([&] {
        auto database = std::make_unique<Database>(path, QString(), patience);
        prepareProject(*database);
        return std::unique_ptr<ProjectFile>(new ProjectFile(std::move(database)));
    });
}

ProjectFile::ProjectFile(std::unique_ptr<Database> database) : m_database(std::move(database)) {}

ProjectFile::~ProjectFile() = default;

Expected<Listing> ProjectFile::listingOf(const QString &path, IfMissing ifMissing, const ReviewerId &bookmarksOf)
{
    return open(path, ifMissing).and_then([&](const auto &file) { return file->listing(bookmarksOf); });
}

Expected<Listing> ProjectFile::listing(const ReviewerId &bookmarksOf, Extent extent)
{
    Listing listing;
    Database &database = *m_database;
    const auto readAll = [&] {
        database.forEachRow(u"SELECT id, name FROM reviewer ORDER BY rowid"_s, {}, [&](const Values &row) {
            listing.reviewers.append({ReviewerId::fromString(row[0].toString()), row[1].toString()});
        });
        readChecklists(database, listing);
        listing.reviewQuestion =
            database.value(u"SELECT value FROM project WHERE key = 'review-question'"_s).toString();
        database.forEachRow(u"SELECT paper, checklist, item, result FROM bookmark WHERE reviewer = ? ORDER BY number"_s,
                            {bookmarksOf.toString()}, [&](const Values &row) {
                                listing.bookmarks.append({PaperId::fromString(row[0].toString()),
                                                          {row[1].toString()},
                                                          {row[2].toString()},
                                                          ResultId::fromString(row[3].toString())});
                            });
        listing.latest = readLatest(database);
        listPapers(database, extent, listing);
    };
    return caught([&] {
        database.read(readAll);
        return std::move(listing);
    });
}

Expected<StoredPaper> ProjectFile::paper(const PaperId &id)
{
    return caught([&] { return readPaper(*m_database, id); });
}

Expected<QByteArray> ProjectFile::document(const DocumentHash &hash)
{
    return caught([&] {
        const QVariant bytes = m_database->value(u"SELECT bytes FROM document WHERE hash = ?"_s, {hash.text});
        if (!bytes.isValid())
            throw Error{Tr::tr("%1 does not hold this document.").arg(m_database->name())};
        return bytes.toByteArray();
    });
}

Expected<QList<Revision>> ProjectFile::history(const PaperId &paper, const Record &like)
{
    return caught([&] {
        const Subject subject = subjectOf(like);
        QList<Revision> revisions;
        m_database->forEachRow(
            uR"(SELECT revision.id, author, value FROM paper JOIN revision ON revision.paper = paper.number
                WHERE paper.id = ? AND kind = ? AND subject = ? ORDER BY revision.number)"_s,
            {paper.toString(), subject.kind, notNull(subject.key)}, [&](const Values &row) {
                const bool erased = row[2].isNull();
                revisions.append(
                    {.id = revisionIdIn(row[0]),
                     .author = ReviewerId::fromString(row[1].toString()),
                     .change = {paper, erased ? like : recordIn(*m_database, subject.kind, row[2]), erased}});
            });
        for (Revision &revision : revisions) {
            m_database->forEachRow(u"SELECT parent FROM revision_parent WHERE revision = ?"_s,
                                   {revision.id.value.toRfc4122()},
                                   [&](const Values &row) { revision.parents << revisionIdIn(row[0]); });
        }
        return revisions;
    });
}

Expected<Milestone> ProjectFile::latest()
{
    return caught([&] { return readLatest(*m_database); });
}

Expected<bool> ProjectFile::hasPassed(const Milestone &milestone)
{
    return caught([&] {
        if (m_database->value(u"SELECT 1 FROM revision WHERE id = ?"_s, {milestone.revision.value.toRfc4122()})
                .isValid())
            return true;
        // Numbers are never used again, so a gap is a paper that was erased for good.
        return lastRevisionNumber(*m_database) >= milestone.number
               && revisionNumbered(*m_database, milestone.number).isNull();
    });
}

Expected<QList<PaperId>> ProjectFile::everyIdOf(const QList<PaperId> &papers)
{
    return caught([&] {
        QList<PaperId> ids;
        for (const PaperId &paper : papers) {
            for (const QString &key : keysOf(*m_database, {paper}).keys)
                ids << PaperId::fromString(key.section(u':', 1));
        }
        return ids;
    });
}

Expected<> ProjectFile::erasePapers(const QList<PaperId> &papers, const Operation &operation)
{
    return caught([&] { erasePapersIn(*m_database, papers, operation); });
}

Expected<> ProjectFile::write(const QList<Batch> &batches)
{
    return caught([&] { insertBatches(*m_database, batches); });
}

Expected<> ProjectFile::write(const ReviewerId &reviewer, const Bookmark &bookmark)
{
    return caught([&] {
        m_database->execute(
            u"REPLACE INTO bookmark (reviewer, paper, checklist, item, result) VALUES (?, ?, ?, ?, ?)"_s,
            {reviewer.toString(), bookmark.paper.toString(), bookmark.checklist.text, bookmark.item.text,
             bookmark.result.toString()});
    });
}

Expected<> ProjectFile::saveCopy(const QString &path, const QList<Batch> &unsaved, const Operation &operation)
{
    return caught(
        [&] { copyProject(*m_database, path, operation, [&](Database &copy) { insertBatches(copy, unsaved); }); });
}

} // namespace caveat
