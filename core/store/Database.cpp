#include "core/store/Database.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace caveat {
namespace {

// SQLite's primary result codes.
enum Code { Busy = 5, ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };

[[noreturn]] void explain(const QSqlError &error, const QString &file)
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
        throw Error{Tr::tr("%1 is locked by another program.").arg(file)};
    case ReadOnly:
        throw Error{Tr::tr("%1 is read-only, or has been moved since it was opened.").arg(file)};
    case InputOutput:
        throw Error{Tr::tr("The disk that holds %1 reported an error.").arg(file)};
    case Corrupt:
        throw Damage{{Tr::tr("%1 is damaged or cut short.").arg(file)}};
    case Full:
        throw Error{Tr::tr("The disk that holds %1 is full.").arg(file)};
    case CannotOpen:
        throw Error{Tr::tr("%1 cannot be opened. Check that its folder exists and can be written to.").arg(file)};
    case NotADatabase:
        throw Damage{{Tr::tr("%1 is not a Caveat project.").arg(file)}};
    default:
        throw Error{Tr::tr("%1 cannot be used: %2.").arg(file, error.databaseText())};
    }
}

} // namespace

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString &path, QString name, std::chrono::milliseconds patience)
    : m_path(path), m_name(std::move(name)), m_connection{QUuid::createUuid().toString()}
{
    QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connection.name);
    // An absolute path cannot be taken for ":memory:" or a URI.
    database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    database.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(patience.count()));
    if (!database.open())
        explain(QSqlError({}, {}, QSqlError::ConnectionError, QString::number(CannotOpen)), this->name());

    // None of these writes to the file. The first three are SQLite's advice for files from other people.
    for (const auto setting : {"trusted_schema = OFF"_L1, "cell_size_check = ON"_L1, "mmap_size = 0"_L1,
                               "foreign_keys = ON"_L1, "secure_delete = ON"_L1, "synchronous = EXTRA"_L1})
        execute("PRAGMA "_L1 + setting);
}

Database::~Database() = default;

QString Database::name() const
{
    return m_name.isEmpty() ? QDir::toNativeSeparators(m_path) : m_name;
}

void Database::execute(const QString &sql, const Values &parameters)
{
    value(sql, parameters);
}

void Database::forEachRow(const QString &sql, const Values &parameters, const std::function<void(const Values &)> &take)
{
    QSqlQuery &query = run(sql, parameters);
    // An unfinished statement would hold its lock, and a bound document its memory.
    const auto release = qScopeGuard([&] {
        query.finish();
        for (int i = 0; i < parameters.size(); ++i)
            query.bindValue(i, QVariant());
    });
    Values row(query.record().count());
    while (query.next()) {
        for (int column = 0; column < row.size(); ++column)
            row[column] = query.value(column);
        take(row);
    }
    if (query.lastError().isValid())
        fail(query);
}

QVariant Database::value(const QString &sql, const Values &parameters)
{
    QVariant first;
    forEachRow(sql, parameters, [&](const Values &row) {
        if (!first.isValid())
            first = row.first();
    });
    return first;
}

void Database::write(const std::function<void()> &work)
{
    transact(u"BEGIN IMMEDIATE"_s, work, u"COMMIT"_s);
}

void Database::rehearse(const std::function<void()> &work)
{
    transact(u"BEGIN IMMEDIATE"_s, work, u"ROLLBACK"_s);
}

void Database::read(const std::function<void()> &work)
{
    transact(u"BEGIN"_s, work, u"COMMIT"_s);
}

void Database::transact(const QString &begin, const std::function<void()> &work, const QString &end)
{
    execute(begin);
    // Its result is of no use: after a full disk, for one, SQLite has rolled back by itself.
    auto rollBack = qScopeGuard([this] { QSqlQuery(QSqlDatabase::database(m_connection.name)).exec(u"ROLLBACK"_s); });
    work();
    execute(end);
    rollBack.dismiss();
}

QSqlQuery &Database::run(const QString &sql, const Values &parameters)
{
    // Kept only once it has run, so that a failure leaves no statement behind in an unknown state.
    std::unique_ptr<QSqlQuery> query = std::move(m_statements[sql]);
    if (!query) {
        query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection.name));
        query->setForwardOnly(true);
        if (!query->prepare(sql))
            fail(*query);
    }
    for (int i = 0; i < parameters.size(); ++i)
        query->bindValue(i, parameters.at(i));
    if (!query->exec())
        fail(*query);
    return *(m_statements[sql] = std::move(query));
}

void Database::fail(const QSqlQuery &query) const
{
    explain(query.lastError(), name());
}

} // namespace caveat
