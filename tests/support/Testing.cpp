#include "tests/support/Testing.h"

#include "core/base/Files.h"

#include <QDir>
#include <QProcess>

namespace caveat::test {

std::map<QString, std::function<std::unique_ptr<QObject>()>> &registry()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

QString sourcePath(const QString &path)
{
    return QDir(QStringLiteral(CAVEAT_SOURCE_DIR)).filePath(path);
}

QString sharedPath(const QString &path)
{
    return QDir::cleanPath(sourcePath(u"../shared/"_s + path));
}

QString programPath()
{
    return QStringLiteral(CAVEAT_PROGRAM);
}

QByteArray contentsOf(const QString &path)
{
    return readFile(path, 1000).value_or(QByteArray());
}

QString written(const QString &path, const QByteArray &bytes)
{
    if (const Expected<> outcome = writeFile(path, bytes); !outcome)
        qFatal("%s", qPrintable(outcome.error().message));
    return path;
}

Run runCaveat(const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(), arguments);
    const bool ended = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace caveat::test
