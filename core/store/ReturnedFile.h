#pragma once

#include "core/store/Database.h"

#include <QTemporaryDir>

namespace caveat {

/// Someone else's project, checked. SQLite sees only a private copy of it: even to read, it would roll back a
/// journal or make files beside the original, and an older format has to be upgraded. Throws as Database does.
class ReturnedFile
{
public:
    explicit ReturnedFile(const QString &path);

    Database &database() { return *m_database; }

private:
    void check();

    QTemporaryDir m_folder;
    std::unique_ptr<Database> m_database;
};

} // namespace caveat
