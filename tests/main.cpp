#include "core/base/Translations.h"
#include "tests/support/Testing.h"

#include <QApplication>
#include <QTemporaryDir>

// Usage: PROGRAM [CLASS [QTEST_ARGUMENT...]]
int main(int argc, char **argv)
{
    using namespace caveat;

    // Neither the tests nor the programs that they start may touch the user's own settings or projects.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath(u"config"_s).toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath(u"data"_s).toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CAVEAT_TEST_PLATFORM", u"offscreen"_s).toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"caveat"_s);
    QApplication::setApplicationName(u"caveat"_s);
    installTranslations(QLocale::codeToLanguage(qEnvironmentVariable("CAVEAT_TEST_LANGUAGE", u"en"_s)), QLocale::c());

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto &[name, make] : test::registry()) {
        if (wanted.isEmpty() || wanted == name) {
            failed += QTest::qExec(make().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0)
        qCritical("No class is named “%s”", qPrintable(wanted));
    return ran > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
