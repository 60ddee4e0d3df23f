#include "core/workspace/Importing.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Papers.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace caveat::test {

class TestTriageScreen : public QObject
{
    Q_OBJECT

    static PaperId add(const AppFixture &app, const QString &title, const QByteArray &pdf)
    {
        return addPaper(app.workspace(), {sourceFile(pdf), {.title = title}}).paper;
    }

    static QString rowText(const QTableView *table, int row)
    {
        QStringList cells;
        for (int column = 0; column < table->model()->columnCount(); ++column)
            cells << table->model()->index(row, column).data().toString();
        return cells.join(u'|');
    }

private slots:
    void screensSortsExportsAndOpens()
    {
        AppFixture app;
        add(app, u"=Thorough"_s,
            paperPdf(
                u"Thorough"_s,
                {u"# Methods\nCalibration was assessed with a calibration plot and the Brier score.\nThe model was externally validated in an independent cohort from another hospital."_s}));
        add(app, u"Scanned"_s, scannedPdf());
        const PaperId thin = add(
            app, u"Thin"_s,
            paperPdf(u"Thin"_s,
                     smallStudy() << u"# Results\nWe had accuracy 80.1%, sensitivity 92.5% and specificity 88.3%."_s));
        addPaperWithoutFile(app.workspace(), {.title = u"On paper"_s});
        app.trigger("actionTriage");
        auto *table = shown<QTableView>(app.window.get(), "triageTable");
        const QAbstractItemModelTester tester(table->model());
        QTRY_VERIFY_WITH_TIMEOUT(shown(app.window.get(), "exportTriage")->isEnabled(), 30'000);
        QCOMPARE(table->model()->rowCount(), 3);
        QCOMPARE(rowText(table, 0),
                 u"=Thorough|✓ Stated|✓ Stated|? No passage found|? No passage found|2|None could be checked");
        QCOMPARE(rowText(table, 1), u"Scanned|– No text|– No text|– No text|– No text|–|No text");
        VERIFY_CONTAINS(app.text("triageStatus"), u"Left out: 1");

        const QHeaderView *header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 30, 8});
        QCOMPARE(
            rowText(table, 0),
            u"Thin|? No passage found|✗ Says it has none|? No passage found|? No passage found|4|1 to look at (unconfirmed)");
        const QPoint cell = table->visualRect(table->model()->index(0, 2)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, cell);
        VERIFY_CONTAINS(app.text("triagePassage"), u"We did not perform external validation");
        app.screenshot("triage");

        app.dialogs.nextFiles = {app.folder.filePath(u"triage.csv"_s)};
        app.click("exportTriage");
        const QStringList lines = QString::fromUtf8(contentsOf(app.folder.filePath(u"triage.csv"_s))).split(u'\n');
        VERIFY_CONTAINS(lines.value(0), u"Calibration,External validation,Code availability,Data availability");
        VERIFY_CONTAINS(lines.value(1), u"No passage found,Says it has none");
        VERIFY_CONTAINS(lines.value(3), u"'=Thorough");
        app.dialogs.nextFiles = {app.projectPath()};
        app.click("exportTriage");
        VERIFY_CONTAINS(app.text("triageBanner"), u"the project itself");

        app.trigger("actionSuggestions");
        QVERIFY(!app.has("triageTable") && !shown(app.window.get(), "exportTriage")->isEnabled());
        app.trigger("actionSuggestions");
        const QPoint again = table->visualRect(table->model()->index(0, 0)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, again);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, again);
        QVERIFY(app.has("appraiseScreen"));
        QCOMPARE(app.workspace().lastPaper(), thin);
    }
};

CAVEAT_TEST(TestTriageScreen)

} // namespace caveat::test

#include "TestTriageScreen.moc"
