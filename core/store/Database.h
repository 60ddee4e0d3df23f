#pragma once

#include "core/base/Expected.h"

#include <QVariantList>

#include <chrono>
#include <functional>
#include <map>
#include <memory>

class QSqlQuery;

namespace caveat {

/// An error that no second try will mend.
struct Damage : Error
{
};

/// How long to wait for another program's lock, unless the caller has better things to do.
inline constexpr std::chrono::milliseconds usualPatience(5000);

/// One SQLite connection, for use on the thread that made it. Every failure throws an Error that names the
/// file; `ProjectFile` turns those into return values.
class Database
{
public:
    using Values = QVariantList;

    /// `name` stands for the path in messages, if it is given.
    explicit Database(const QString &path, QString name = {}, std::chrono::milliseconds patience = usualPatience);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }
    /// The path as messages show it.
    QString name() const;

    void execute(const QString &sql, const Values &parameters = {});
    void forEachRow(const QString &sql, const Values &parameters, const std::function<void(const Values &)> &take);
    /// The first column of the first row, or an invalid value if there is none.
    QVariant value(const QString &sql, const Values &parameters = {});

    /// All of `work` or none of it. The write lock is taken first, since a reader that turns writer cannot wait for it.
    void write(const std::function<void()> &work);
    /// The same, but undone at the end.
    void rehearse(const std::function<void()> &work);
    /// `work` sees one state of the file.
    void read(const std::function<void()> &work);

private:
    QSqlQuery &run(const QString &sql, const Values &parameters);
    void transact(const QString &begin, const std::function<void()> &work, const QString &end);
    [[noreturn]] void fail(const QSqlQuery &query) const;

    /// Declared before the statements, so that it is removed after them.
    struct Connection
    {
        QString name;
        ~Connection();
    };

    QString m_path;
    QString m_name;
    Connection m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
};

template <typename T>
T orThrow(Expected<T> outcome)
{
    if (!outcome)
        throw outcome.error();
    if constexpr (!std::is_void_v<T>)
        return std::move(*outcome);
}

/// The result of `work`, or the Error that it throws.
template <typename Work>
Expected<std::invoke_result_t<Work>> caught(const Work &work)
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Error &error) {
        return failure(error);
    }
}

} // namespace caveat
