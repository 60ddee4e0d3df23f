#pragma once

#include "core/base/Expected.h"
#include "core/base/Literals.h"

#include <QJsonDocument>
#include <QTest>

#include <functional>
#include <map>

namespace caveat::test {

/// The test classes of this program, by name.
std::map<QString, std::function<std::unique_ptr<QObject>()>> &registry();

/// A path in the repository.
QString sourcePath(const QString &path);
/// A path in the folder of real papers and reference values beside the repository, which may be absent.
QString sharedPath(const QString &path);
QString programPath();

QByteArray contentsOf(const QString &path);
/// Returns the path.
QString written(const QString &path, const QByteArray &bytes);

struct Run
{
    int exitCode = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the built `caveat` with no display.
Run runCaveat(const QStringList &arguments);

template <typename T>
QString errorOf(const Expected<T> &outcome)
{
    return outcome ? QString() : outcome.error().message;
}

} // namespace caveat::test

#define CAVEAT_TEST(Class)                                                                                             \
    const bool registered##Class =                                                                                     \
        caveat::test::registry().emplace(QStringLiteral(#Class), [] { return std::make_unique<Class>(); }).second;

#define SKIP_WITHOUT_SHARED()                                                                                          \
    if (!QFileInfo::exists(caveat::test::sharedPath(QStringLiteral("papers"))))                                        \
    QSKIP("../shared is absent")

/// Checks an Expected, and shows its error if it has one.
#define VERIFY_OK(outcome) QCOMPARE(caveat::test::errorOf(outcome), QString())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(QString(text).contains(part), qPrintable(QStringLiteral("in: ") + QString(text).left(2000)))
