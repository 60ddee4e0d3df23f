#include "core/store/Schema.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/store/FileCopy.h"

namespace caveat {
namespace {

constexpr int applicationId = 0x43415654; // "CAVT"

/// 0 for a file with nothing in it.
int formatOf(Database &database, qsizetype newest)
{
    const int application = database.value(u"PRAGMA application_id"_s).toInt();
    const int format = database.value(u"PRAGMA user_version"_s).toInt();
    const bool empty = application == 0 && format == 0 && database.value(u"SELECT count(*) FROM sqlite_schema"_s) == 0;
    if (empty)
        return 0;
    if (application != applicationId || format < 1)
        throw Error{Tr::tr("%1 is not a Caveat project.").arg(database.name())};
    if (format > newest)
        throw Error{Tr::tr("%1 was saved by a newer version of Caveat (format %2; this version reads up to format %3). "
                           "Update Caveat to open it.")
                        .arg(database.name(), QString::number(format), QString::number(newest))};
    // We make neither, and a trigger would run with our next write.
    if (database.value(u"SELECT count(*) FROM sqlite_schema WHERE type IN ('trigger', 'view')"_s) != 0)
        throw Error{Tr::tr("%1 has been altered by another program: it holds triggers or views.").arg(database.name())};
    return format;
}

void migrate(Database &database, const QList<Migration> &steps)
{
    // Off, or rebuilding a table would cascade. The check before the commit takes their place.
    database.execute(u"PRAGMA foreign_keys = OFF"_s);
    database.write([&] {
        // Asked again under the lock, as another process may have got here first.
        for (const Migration &step : steps.sliced(formatOf(database, steps.size()))) {
            for (const QString &statement : step)
                database.execute(statement);
        }
        if (database.value(u"PRAGMA foreign_key_check"_s).isValid())
            throw Error{Tr::tr("%1 is damaged, and was left as it was.").arg(database.name())};
        database.execute(u"PRAGMA application_id = %1"_s.arg(applicationId));
        database.execute(u"PRAGMA user_version = %1"_s.arg(steps.size()));
    });
    database.execute(u"PRAGMA foreign_keys = ON"_s);
}

} // namespace

const QList<Migration> &migrations()
{
    static const QList<Migration> steps{{
        u"CREATE TABLE project (key TEXT PRIMARY KEY, value TEXT NOT NULL)"_s,
        u"CREATE TABLE reviewer (id TEXT PRIMARY KEY, name TEXT NOT NULL, renames INTEGER NOT NULL DEFAULT 0)"_s,
        u"CREATE TABLE checklist (hash TEXT PRIMARY KEY, json BLOB NOT NULL)"_s,
        u"CREATE TABLE document (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL)"_s,
        uR"(CREATE TABLE paper (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            merged INTEGER NOT NULL DEFAULT 0))"_s,
        uR"(CREATE TABLE paper_key (
            paper INTEGER NOT NULL REFERENCES paper ON DELETE CASCADE,
            key TEXT NOT NULL,
            PRIMARY KEY (paper, key)) WITHOUT ROWID)"_s,
        uR"(CREATE TABLE result_alias (
            paper INTEGER NOT NULL REFERENCES paper ON DELETE CASCADE,
            gone TEXT NOT NULL,
            kept TEXT NOT NULL,
            PRIMARY KEY (paper, gone, kept)) WITHOUT ROWID)"_s,
        uR"(CREATE TABLE revision (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            id BLOB NOT NULL UNIQUE,
            paper INTEGER NOT NULL REFERENCES paper ON DELETE CASCADE,
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,
            value TEXT,
            author TEXT NOT NULL REFERENCES reviewer,
            made_at TEXT NOT NULL))"_s,
        u"CREATE INDEX revision_by_kind ON revision (kind, paper)"_s,
        uR"(CREATE TABLE revision_parent (
            parent BLOB NOT NULL,
            revision BLOB NOT NULL REFERENCES revision (id) ON DELETE CASCADE,
            PRIMARY KEY (parent, revision)) WITHOUT ROWID)"_s,
        u"CREATE INDEX parent_by_revision ON revision_parent (revision)"_s,
        uR"(CREATE TABLE bookmark (
            number INTEGER PRIMARY KEY,
            reviewer TEXT NOT NULL,
            paper TEXT NOT NULL REFERENCES paper (id) ON DELETE CASCADE ON UPDATE CASCADE,
            checklist TEXT,
            item TEXT,
            result TEXT,
            UNIQUE (reviewer, paper)))"_s,
    }};
    return steps;
}

void prepareProject(Database &database, const QList<Migration> &steps)
{
    int format = 0;
    database.read([&] { format = formatOf(database, steps.size()); });
    // In WAL mode a copy of the open file, as when it is e-mailed, can lack the latest answers.
    if (database.value(u"PRAGMA journal_mode"_s) == "wal"_L1)
        database.execute(u"PRAGMA journal_mode = DELETE"_s);
    if (format == steps.size())
        return;
    if (format > 0)
        copyProject(database, u"%1.format-%2.bak"_s.arg(database.path(), QString::number(format)));
    migrate(database, steps);
}

} // namespace caveat
