#include "tests/core/report/ReportFixture.h"

namespace caveat::test {

class TestReportCommand : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_project = m_folder.filePath(u"club.caveat"_s);

    Run runReport(const QStringList &options) const
    {
        return runCaveat(QStringList{u"report"_s, m_project, u"sepsis"_s} + options);
    }

private slots:
    void initTestCase()
    {
        const QString pdf =
            written(m_folder.filePath(u"paper.pdf"_s), paperPdf(u"Predicting sepsis on the ward"_s, {u"Text."_s}));
        QCOMPARE(runCaveat({u"import"_s, m_project, pdf}).exitCode, 0);
        QCOMPARE(runCaveat({u"answer"_s, m_project, u"sepsis"_s, u"prime"_s, u"2.3=no"_s, u"--note"_s, awkwardText,
                            u"--private-note"_s, u"SECRET"_s, u"--reviewer"_s, u"Ben"_s})
                     .exitCode,
                 0);
    }

    void writesPdfAndHtml()
    {
        const QString pdf = m_folder.filePath(u"out.pdf"_s);
        const Run run = runReport(
            {u"-o"_s, pdf, u"--reviewer"_s, u"Ben"_s, u"--kind"_s, u"appraisal"_s, u"--paper-size"_s, u"letter"_s});
        QCOMPARE(run.err, QString());
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(pdfText(contentsOf(pdf)), awkwardText);
        QCOMPARE(Pages::open(sourceFile(contentsOf(pdf)))->sizes().first(), QSizeF(612, 792));

        const QString html = m_folder.filePath(u"out.html"_s);
        QCOMPARE(runReport({u"-o"_s, html, u"--reviewer"_s, u"Ben"_s}).exitCode, 0);
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(html)), awkwardText.toHtmlEscaped());
        QVERIFY(!contentsOf(html).contains("SECRET"));
    }

    void writesTheOtherKindsUnsignedUnlessAsked()
    {
        const QString path = m_folder.filePath(u"out.md"_s);
        const auto written = [&](const QStringList &options) {
            const Run run = runReport(QStringList{u"-o"_s, path, u"--reviewer"_s, u"Ben"_s, u"--kind"_s} + options);
            return run.exitCode == 0 ? QString::fromUtf8(contentsOf(path)) : run.err;
        };
        VERIFY_CONTAINS(written({u"referee"_s}), u"1. **Missing data are not clearly reported.**");
        QVERIFY(!written({u"referee"_s}).contains("Ben"_L1));
        VERIFY_CONTAINS(written({u"referee"_s, u"--sign"_s}), u"Ben");
        VERIFY_CONTAINS(written({u"handout"_s}), u"To discuss");
        VERIFY_CONTAINS(written({u"checklist"_s, u"--checklist"_s, u"prime"_s}), u"| Not reported |");
        VERIFY_CONTAINS(written({u"checklist"_s, u"--checklist"_s, u"claim"_s}), u"Choose from: prime.");
        VERIFY_CONTAINS(written({u"referee"_s, u"--checklist"_s, u"prime"_s}), u"goes with --kind checklist");
    }

    void pointsToThoseWhoHaveAnswered()
    {
        const Run run = runReport({u"-o"_s, m_folder.filePath(u"mine.html"_s)});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, u"--reviewer with one of: Ben");
    }

    void refusesBadInput()
    {
        const QString out = m_folder.filePath(u"never.pdf"_s);
        const QString link = m_folder.filePath(u"link.pdf"_s);
        QVERIFY(QFile::link(m_project, link));
        const QByteArray before = contentsOf(m_project);
        const QList<std::pair<QStringList, QString>> cases{
            {{}, u"-o FILE"_s},
            {{u"-o"_s, m_folder.filePath(u"a.rtf"_s)}, u"a.rtf was not written"_s},
            {{u"-o"_s, m_folder.filePath(u"no/a.pdf"_s)}, u"cannot be written"_s},
            {{u"-o"_s, m_project}, u"the project itself"_s},
            {{u"-o"_s, link}, u"the project itself"_s},
            {{u"-o"_s, out, u"--kind"_s, u"poster"_s}, u"“poster” is not a kind"_s},
            {{u"-o"_s, out, u"--paper-size"_s, u"a9"_s}, u"a4 or letter"_s},
            {{u"-o"_s, out, u"--result"_s, u"Hip"_s}, u"Hip"_s},
        };
        for (const auto &[options, message] : cases) {
            const Run run = runReport(options);
            QCOMPARE(run.exitCode, 1);
            VERIFY_CONTAINS(run.err, message);
        }
        QVERIFY(!QFile::exists(out));
        QCOMPARE(contentsOf(m_project), before);
    }
};

CAVEAT_TEST(TestReportCommand)

} // namespace caveat::test

#include "TestReportCommand.moc"
