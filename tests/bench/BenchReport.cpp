#include "core/report/AppraisalReport.h"
#include "core/report/HtmlWriter.h"
#include "core/report/PdfWriter.h"
#include "core/workspace/Sample.h"
#include "tests/core/report/ReportFixture.h"
#include "tests/support/Driver.h"
#include "ui/charts/ChartFigures.h"
#include "ui/summary/SummaryScreen.h"

#include <QElapsedTimer>
#include <QPdfWriter>
#include <QTextDocument>

namespace caveat::test {

/// On the sample's worked example: three checklists, 81 answers and six charts.
class BenchReport : public QObject
{
    Q_OBJECT

    static double elapsedMs(const std::function<void()> &work)
    {
        QElapsedTimer timer;
        timer.start();
        work();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }

    static double medianMs(const std::function<void()> &work)
    {
        std::array<double, 7> times{};
        std::ranges::generate(times, [&work] { return elapsedMs(work); });
        std::ranges::sort(times);
        return times.at(times.size() / 2);
    }

private slots:
    void writing()
    {
        const ReportFixture project;
        const Findings findings = findingsOf(*project.workspace, addSample(*project.workspace), workedExample().id);
        const QPageSize a4(QPageSize::A4);
        report::Report built;
        QByteArray html;
        const double building =
            medianMs([&] { built = appraisalReport(findings, ChartFigures(), QDate::currentDate()); });
        const double pdf = medianMs([&] { report::toPdf(built, a4); });
        const double web = medianMs([&] { html = report::toHtml(built, a4); });
        const double printing = medianMs([&] {
            QTextDocument document;
            document.setHtml(QString::fromUtf8(html));
            QPdfWriter writer(project.folder.filePath(u"printed.pdf"_s));
            document.print(&writer);
        });
        qInfo("building with charts %.0f ms, HTML %.0f ms, PDF %.0f ms: %.2f times QTextDocument printing the HTML",
              building, web, pdf, pdf / printing);
    }

    void showing()
    {
        const ReportFixture project;
        const PaperId sample = addSample(*project.workspace);
        project.workspace->setUser(workedExample());
        ScriptedDialogs dialogs;
        SummaryScreen screen(*project.workspace, dialogs);
        screen.resize(1366, 700);
        screen.show();
        QVERIFY(QTest::qWaitForWindowExposed(&screen));
        const double first = elapsedMs([&] {
            screen.setPaper(sample);
            QCoreApplication::sendPostedEvents();
            screen.repaint();
        });
        double longest = 0;
        double total = first;
        for (int turn = 0; turn < 40; ++turn) {
            const double took = elapsedMs([] { QCoreApplication::processEvents(); });
            longest = std::max(longest, took);
            total += took;
        }
        QCOMPARE(allShown(&screen, "barChart").size(), 3);
        qInfo("first flags after %.0f ms (%.1f frames), longest later turn %.0f ms, everything after %.0f ms", first,
              first * 60 / 1000, longest, total);
    }
};

CAVEAT_TEST(BenchReport)

} // namespace caveat::test

#include "BenchReport.moc"
