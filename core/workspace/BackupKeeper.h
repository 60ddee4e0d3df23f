#pragma once

#include "core/store/Backups.h"

#include <QTimer>

#include <atomic>
#include <memory>

namespace caveat {

/// Backs a project up in the background: soon after it is opened, and then every five minutes if it has changed.
class BackupKeeper : public QObject
{
    Q_OBJECT

public:
    BackupKeeper(const QString &project, QObject *parent);
    /// Cancels a backup that is under way, and does not wait for it.
    ~BackupKeeper() override;

signals:
    /// Once, for as long as the cause stays the same.
    void failed(const QString &message);

private:
    void backUp();

    Backups m_backups;
    QTimer m_timer;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>();
    QString m_lastFailure;
};

} // namespace caveat
