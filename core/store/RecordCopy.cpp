#include "core/store/RecordCopy.h"

#include "core/base/Literals.h"
#include "core/store/Rows.h"
#include "core/store/Schema.h"

namespace caveat {
namespace {

constexpr qint64 revisionsAtATime = 2000;

void copyTable(Database &copy, QLatin1StringView table)
{
    copy.execute(u"REPLACE INTO main.%1 SELECT * FROM live.%1"_s.arg(table));
}

void copyRevisions(Database &copy, qint64 after, qint64 last)
{
    copy.execute(u"INSERT INTO main.revision SELECT * FROM live.revision WHERE number > ? AND number <= ?"_s,
                 {after, last});
    copy.execute(uR"(INSERT INTO main.revision_parent SELECT parent, link.revision
                     FROM live.revision AS child CROSS JOIN live.revision_parent AS link ON link.revision = child.id
                     WHERE number > ? AND number <= ?)"_s,
                 {after, last});
}

/// A stored revision changes only when papers or results are joined, or a paper is erased.
bool hasBeenRewritten(Database &copy)
{
    return copy.value(u"SELECT * FROM main.paper EXCEPT SELECT * FROM live.paper"_s).isValid()
           || copy.value(u"SELECT * FROM live.result_alias EXCEPT SELECT * FROM main.result_alias"_s).isValid();
}

} // namespace

bool copyRecords(const QString &project, Database &copy, const std::function<bool()> &isCancelled)
{
    // Until its last write the copy is worth nothing, and needs no guarding.
    for (const auto setting : {"synchronous = OFF"_L1, "journal_mode = MEMORY"_L1, "cache_size = -20000"_L1})
        copy.execute("PRAGMA "_L1 + setting);
    prepareProject(copy);
    copy.execute(u"PRAGMA foreign_keys = OFF"_s);
    copy.execute(u"ATTACH ? AS live"_s, {project});

    // These transactions are begun as reads, since `write` would take the project's write lock too.
    qint64 atStart = 0;
    copy.read([&] {
        atStart = lastRevisionNumber(copy, "live"_L1);
        copyTable(copy, "paper"_L1);
        copyTable(copy, "result_alias"_L1);
    });
    for (qint64 done = 0; done < atStart;) {
        if (isCancelled())
            return false;
        copy.read([&] {
            const QVariant end = copy.value(
                u"SELECT number FROM live.revision WHERE number > ? AND number < ? ORDER BY number LIMIT 1 OFFSET ?"_s,
                {done, atStart, revisionsAtATime});
            const qint64 last = end.isValid() ? end.toLongLong() : atStart;
            copyRevisions(copy, std::exchange(done, last), last);
        });
    }

    std::optional<qint64> atEnd;
    copy.read([&] {
        if (hasBeenRewritten(copy))
            return;
        atEnd = lastRevisionNumber(copy, "live"_L1);
        copyRevisions(copy, atStart, *atEnd);
        for (const auto table :
             {"paper"_L1, "paper_key"_L1, "reviewer"_L1, "checklist"_L1, "project"_L1, "bookmark"_L1})
            copyTable(copy, table);
        copy.execute(u"INSERT INTO main.document SELECT hash, x'' FROM live.document"_s);
    });
    copy.execute(u"DETACH live"_s);
    if (!atEnd)
        return false;

    copy.execute(u"PRAGMA synchronous = EXTRA"_s);
    copy.write([&] {
        copy.execute(u"DELETE FROM sqlite_sequence"_s);
        copy.execute(u"INSERT INTO sqlite_sequence VALUES ('revision', ?)"_s, {*atEnd});
    });
    return true;
}

} // namespace caveat
