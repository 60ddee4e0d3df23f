#include "ui/shell/Recovery.h"

#include "core/base/Background.h"
#include "core/base/Tr.h"
#include "core/store/Backups.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Waiting.h"

#include <QLocale>

namespace caveat {
namespace {

Expected<OpenedProject> openWaiting(const QString &path, const Reviewer &user, IfMissing ifMissing, QWidget *parent,
                                    const Operation &operation)
{
    return waitFor(inBackground(ProjectFile::listingOf, path, ifMissing, user.id), operation,
                   Tr::tr("Opening %1…").arg(QDir::toNativeSeparators(path)), parent)
        .and_then([&](Listing &&listing) { return Workspace::open(path, user, std::move(listing)); })
        .map([](std::unique_ptr<Workspace> &&workspace) { return OpenedProject{std::move(workspace)}; });
}

/// Nothing unless the project is damaged.
std::optional<Backup> backupToOffer(const Backups &backups, QWidget *parent)
{
    const Operation operation;
    const auto search = [backups, operation]() -> Expected<std::optional<Backup>> {
        return !backups.list().isEmpty() && isDamaged(backups.project()) ? backups.newestSound(operation)
                                                                         : std::nullopt;
    };
    return waitFor(inBackground(search), operation, Tr::tr("Checking the project and its backups…"), parent)
        .value_or(std::nullopt);
}

} // namespace

Expected<OpenedProject> openOrRecover(const QString &path, const Reviewer &user, IfMissing ifMissing, Dialogs &dialogs,
                                      QWidget *parent, const Operation &opening)
{
    const Backups backups(path);
    // A file that has been emptied must not pass for a new project.
    const QFileInfo info(path);
    const bool emptied = info.exists() && info.size() == 0 && !backups.list().isEmpty();
    Expected<OpenedProject> opened = openWaiting(path, user, emptied ? IfMissing::Fail : ifMissing, parent, opening);
    if (opened || opening.isCancelled())
        return opened;
    const std::optional<Backup> backup = backupToOffer(backups, parent);
    if (!backup)
        return opened;

    const QString when = timeText(backup->made);
    const QString question =
        Tr::tr("%1 is damaged.\n\nCaveat has a backup from %2. If you restore it, the damaged file "
               "is kept under another name.")
            .arg(QDir::toNativeSeparators(path), when);
    if (!dialogs.confirm(parent, question, Tr::tr("Restore the backup")))
        return opened;
    const Operation operation;
    return waitFor(inBackground(&Backups::replaceProject, backups, *backup, operation), operation,
                   Tr::tr("Restoring the backup…"), parent)
        .and_then([&](const QString &aside) {
            return openWaiting(path, user, IfMissing::Fail, parent, operation).map([&](OpenedProject &&restored) {
                restored.news = Tr::tr("This is the backup from %1. The damaged file is kept as %2.")
                                    .arg(when, QDir::toNativeSeparators(aside));
                return std::move(restored);
            });
        });
}

QString timeText(const QDateTime &time)
{
    return QLocale().toString(time, Tr::tr("d MMMM yyyy, HH:mm"));
}

} // namespace caveat
