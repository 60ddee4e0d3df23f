#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace caveat::test {

class TestScreenCommand : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_paper;
    QString m_scan;

    static QList<QJsonDocument> jsonLines(const Run &run)
    {
        QList<QJsonDocument> lines;
        for (const QString &line : run.out.split(u'\n', Qt::SkipEmptyParts))
            lines << QJsonDocument::fromJson(line.toUtf8());
        return lines;
    }

private slots:
    void initTestCase()
    {
        const QByteArray pdf = paperPdf(u"Predicting falls on the ward from nursing notes"_s,
                                        {u"# Methods\nMissing values were imputed with the median."_s,
                                         u"# Discussion\nOur model has not been externally validated."_s});
        m_paper = written(m_folder.filePath(u"a.pdf"_s), pdf);
        written(m_folder.filePath(u"b.pdf"_s), truncated(pdf));
        m_scan = written(m_folder.filePath(u"c.pdf"_s), scannedPdf());
    }

    void printsALineOfJsonForAPaper()
    {
        const Run run = runCaveat({u"screen"_s, m_paper, u"--json"_s});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.err, QString());
        const QJsonDocument paper = run.json();
        QCOMPARE(paper[u"file"].toString(), m_paper);
        QCOMPARE(paper[u"title"].toString(), u"Predicting falls on the ward from nursing notes"_s);
        QVERIFY(paper[u"checks"].isArray());
        const QJsonValue topics = paper[u"topics"];
        QCOMPARE(topics[u"calibration"][u"status"].toString(), u"not-found"_s);
        QCOMPARE(topics[u"missing-data"][u"status"].toString(), u"stated"_s);
        QCOMPARE(topics[u"external-validation"][u"status"].toString(), u"denied"_s);
        const QJsonValue passage = topics[u"external-validation"][u"passages"][0];
        QCOMPARE(passage[u"text"].toString(), u"Our model has not been externally validated."_s);
        QCOMPARE(passage[u"page"].toInt(), 2);
        QCOMPARE(passage[u"section"].toString(), u"discussion"_s);
    }

    void goesOnAfterABadFile()
    {
        const Run run = runCaveat({u"screen"_s, m_folder.path(), u"--json"_s});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, u"b.pdf");
        const QList<QJsonDocument> lines = jsonLines(run);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[1].object().keys(), (QStringList{u"error"_s, u"file"_s}));
        QCOMPARE(lines[2][u"topics"][u"calibration"][u"status"].toString(), u"no-text"_s);
    }

    void namesADamagedPage()
    {
        const QTemporaryDir folder;
        const QString file =
            written(folder.filePath(u"a.pdf"_s), contentsOf(m_paper).replace("/Contents 7", "/Contents 3"));
        QCOMPARE(runCaveat({u"screen"_s, file, u"--json"_s}).json()[u"unread_pages"].toArray(), QJsonArray{2});
        VERIFY_CONTAINS(runCaveat({u"screen"_s, file, u"--csv"_s}).out, u"to be searched whole: 2.");
        VERIFY_CONTAINS(runCaveat({u"screen"_s, file}).out, u"to be searched whole: 2.");
    }

    void keepsTheOrderGiven()
    {
        const QTemporaryDir folder;
        QStringList files;
        for (int i = 40; i > 0; --i)
            files << written(folder.filePath(u"%1.pdf"_s.arg(i)), contentsOf(i % 3 == 0 ? m_paper : m_scan));
        QStringList printed;
        for (const QJsonDocument &line : jsonLines(runCaveat(QStringList{u"screen"_s, u"--json"_s} + files)))
            printed << line[u"file"].toString();
        QCOMPARE(printed, files);
    }

    void printsARowForEachPaper()
    {
        const QStringList rows = runCaveat({u"screen"_s, m_folder.path(), u"--csv"_s}).out.trimmed().split(u"\r\n"_s);
        QCOMPARE(rows.size(), 4);
        const QStringList header = rows[0].split(u',');
        const QStringList cells = rows[1].split(u',');
        QCOMPARE(cells.size(), header.size());
        QCOMPARE(cells.value(header.indexOf(u"external-validation")), u"denied"_s);
        VERIFY_CONTAINS(cells.value(header.indexOf(u"missing-data passage")), u"were imputed");
    }

    void printsTextByDefault()
    {
        const QString paper = runCaveat({u"screen"_s, m_paper}).out;
        VERIFY_CONTAINS(paper, u"not done:\n    External validation (Discussion, page 2)\n      “Our model has not");
        const QString scan = runCaveat({u"screen"_s, m_scan}).out;
        VERIFY_CONTAINS(scan, u"no text to search");
        QVERIFY(!scan.contains(u"No passage found"));
    }

    void explainsWithCuesFromAFolder()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir(u"cues"_s);
        written(folder.filePath(u"cues/calibration.json"_s), R"({"cues": [[7, "the median"]]})");
        const Run run =
            runCaveat({u"screen"_s, m_paper, u"--topics"_s, folder.path(), u"--explain"_s, u"calibration"_s});
        VERIFY_CONTAINS(run.out, u"\tstated\tmethods\tMissing values were imputed with the median.\tthe median\n");
    }

    void refusesWhatItCannotDo()
    {
        const QTemporaryDir empty;
        const QList<std::pair<QStringList, QString>> cases{{{empty.path()}, u"no papers"_s},
                                                           {{m_paper, u"--json"_s, u"--csv"_s}, u"only one"_s},
                                                           {{m_paper, u"--explain"_s, u"x"_s}, u"no topic “x”"_s},
                                                           {{m_paper, u"--topics"_s, empty.path()}, u"holds none"_s}};
        for (const auto &[arguments, cause] : cases) {
            const Run run = runCaveat(QStringList{u"screen"_s} + arguments);
            QCOMPARE(run.exitCode, 1);
            VERIFY_CONTAINS(run.err, cause);
        }
    }
};

CAVEAT_TEST(TestScreenCommand)

} // namespace caveat::test

#include "TestScreenCommand.moc"
