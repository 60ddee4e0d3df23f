#include "ui/shell/Recovery.h"

#include "core/base/Tr.h"
#include "core/store/Backups.h"
#include "ui/common/Dialogs.h"

#include <QLocale>

namespace caveat {

Expected<OpenedProject> openOrRecover(const QString &path, const Reviewer &user, IfMissing ifMissing, Dialogs &dialogs,
                                      QWidget *parent)
{
    const auto open = [&](IfMissing mode, const QString &news) {
        return Workspace::open(path, user, mode).map([&](std::unique_ptr<Workspace> &&workspace) {
            return OpenedProject{std::move(workspace), news};
        });
    };
    const Backups backups(path);
    // A file that has been emptied must not pass for a new project.
    const QFileInfo info(path);
    const bool emptied = info.exists() && info.size() == 0 && !backups.list().isEmpty();
    Expected<OpenedProject> opened = open(emptied ? IfMissing::Fail : ifMissing, {});
    const std::optional<Backup> backup = !opened && isDamaged(path) ? backups.newestSound() : std::nullopt;
    if (!backup)
        return opened;

    const QString when = timeText(backup->made);
    const QString question =
        Tr::tr("%1 is damaged.\n\nCaveat has a backup from %2. If you restore it, the damaged file "
               "is kept under another name.")
            .arg(QDir::toNativeSeparators(path), when);
    if (!dialogs.confirm(parent, question, Tr::tr("Restore the backup")))
        return opened;
    return backups.replaceProject(*backup).and_then([&](const QString &aside) {
        return open(IfMissing::Fail, Tr::tr("This is the backup from %1. The damaged file is kept as %2.")
                                         .arg(when, QDir::toNativeSeparators(aside)));
    });
}

QString timeText(const QDateTime &time)
{
    return QLocale().toString(time, Tr::tr("d MMMM yyyy, HH:mm"));
}

} // namespace caveat
