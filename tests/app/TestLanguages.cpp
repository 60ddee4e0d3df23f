#include "core/base/Translations.h"
#include "tests/support/AppFixture.h"

#include <QScopeGuard>
#include <QSettings>

namespace caveat::test {

class TestLanguages : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString project() const { return m_folder.filePath(u"p.caveat"_s); }

    static Run runIn(const char *locale, const QStringList &arguments)
    {
        QSettings().sync();
        const auto restore = qScopeGuard([before = qgetenv("LC_ALL")] { qputenv("LC_ALL", before); });
        qputenv("LC_ALL", locale);
        return runCaveat(arguments);
    }

    static QStringList table() { return u"numbers table --tp 17 --fp 10 --fn 12 --tn 51"_s.split(u' '); }

private slots:
    void initTestCase()
    {
        qunsetenv("LANGUAGE");
        QCOMPARE(runCaveat({u"import"_s, project(), sourcePath(u"resources/sample/paper.pdf"_s)}).exitCode, 0);
        QCOMPARE(runCaveat({u"answer"_s, project(), u"fictional"_s, u"robust-ml"_s, u"data-source=no"_s}).exitCode, 0);
    }

    void wordsAndNumbersFollowTheSystem()
    {
        const QString spanish = runIn("es_ES.UTF-8", table()).out;
        VERIFY_CONTAINS(spanish, u"Sensibilidad");
        VERIFY_CONTAINS(spanish, u"58,6");
        VERIFY_CONTAINS(runIn("es_MX.UTF-8", table()).out, u"58.6");

        const QString french = runIn("fr_FR.UTF-8", table()).out;
        VERIFY_CONTAINS(french, u"Sensitivity");
        VERIFY_CONTAINS(french, u"58,6");
    }

    void aReportIsInTheLanguageThroughout()
    {
        const QString path = m_folder.filePath(u"report.md"_s);
        runIn("es_ES.UTF-8", {u"report"_s, project(), u"fictional"_s, u"--kind"_s, u"referee"_s, u"-o"_s, path});
        const QString report = QString::fromUtf8(contentsOf(path));
        VERIFY_CONTAINS(report, u"Informe de revisión");
        VERIFY_CONTAINS(report, u"Por favor");
        QVERIFY2(!report.contains(u"Please") && !report.contains(u"The "), qPrintable(report));
    }

    void whatProgramsReadIsTheSameEverywhere()
    {
        const QString paper = sourcePath(u"resources/sample/paper.pdf"_s);
        for (const QStringList &command :
             QList<QStringList>{table(),
                                {u"checklists"_s},
                                {u"screen"_s, paper},
                                {u"summary"_s, project(), u"fictional"_s, u"robust-ml"_s}}) {
            const Run plain = runIn("C.UTF-8", command + QStringList{u"--json"_s});
            QVERIFY(!plain.json().isNull());
            QCOMPARE(runIn("es_ES.UTF-8", command + QStringList{u"--json"_s}).out, plain.out);
        }
        for (const QString &name : {u"answers.json"_s, u"answers.csv"_s}) {
            const QStringList command{u"export"_s, project(), u"-o"_s, m_folder.filePath(name)};
            runIn("C.UTF-8", command);
            const QByteArray plain = contentsOf(command.last());
            QVERIFY(plain.contains("Can you identify the data"));
            QCOMPARE(runIn("es_ES.UTF-8", command).exitCode, 0);
            QCOMPARE(contentsOf(command.last()), plain);
        }
    }

    void theSettingComesBeforeTheSystem()
    {
        const AppFixture app;
        app.trigger("language-es");
        VERIFY_CONTAINS(runIn("en_GB.UTF-8", table()).out, u"Sensibilidad");
        app.trigger("language-en");
        VERIFY_CONTAINS(runIn("es_ES.UTF-8", table()).out, u"Sensitivity");
        app.trigger("language-system");
        VERIFY_CONTAINS(runIn("es_ES.UTF-8", table()).out, u"Sensibilidad");
        VERIFY_CONTAINS(languageName(QLocale::Spanish), u"traducido por un modelo");
    }
};

CAVEAT_TEST(TestLanguages)

} // namespace caveat::test

#include "TestLanguages.moc"
