#include "core/workspace/User.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>

namespace caveat {
namespace {

constexpr auto idKey = "reviewer/id"_L1;
constexpr auto nameKey = "reviewer/name"_L1;

QString userFile(QStandardPaths::StandardLocation location, const QString &name)
{
    const QDir folder(QStandardPaths::writableLocation(location) + "/caveat"_L1);
    folder.mkpath(u"."_s);
    return folder.filePath(name);
}

} // namespace

Expected<Reviewer> currentUser()
{
    QSettings settings;
    const auto storedId = [&] { return ReviewerId::fromString(settings.value(idKey).toString()); };
    if (storedId().isNull()) {
        // Several commands may be the first at once.
        QLockFile lock(userFile(QStandardPaths::GenericConfigLocation, u"first-use.lock"_s));
        lock.tryLock(5000);
        settings.sync();
        if (storedId().isNull())
            settings.setValue(idKey, ReviewerId::create().toString());
        settings.sync();
        if (settings.status() != QSettings::NoError)
            return failure(
                Tr::tr("Your settings cannot be saved in %1.").arg(QDir::toNativeSeparators(settings.fileName())));
    }
    return Reviewer{storedId(), settings.value(nameKey).toString()};
}

void saveUserName(const QString &name)
{
    QSettings().setValue(nameKey, name);
}

QString defaultProjectPath()
{
    return userFile(QStandardPaths::GenericDataLocation, u"library.caveat"_s);
}

} // namespace caveat
