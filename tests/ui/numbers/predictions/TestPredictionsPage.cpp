#include "core/base/Background.h"
#include "tests/core/stats/predictions/Patients.h"
#include "tests/ui/numbers/predictions/PredictionsFixture.h"
#include "ui/charts/PlotView.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QScopeGuard>
#include <QSlider>
#include <QTabBar>
#include <QXmlStreamReader>

namespace caveat::test {

class TestPredictionsPage : public QObject
{
    Q_OBJECT

    const QByteArray m_six =
        "outcome,baseline,new\n1,0.3,0.62\n0,0.4,0.35\n1,0.2,0.3\n0,0.1,0.05\n0,0.25,0.1\n1,0.5,0.8\n";

    static QByteArray cohort(const QByteArray &header = "outcome,baseline,new")
    {
        QRandomGenerator random(3);
        return csvOf(randomPatients(random, 600, 1'000'000), header);
    }

    static PlotView *plot(QWidget &window, const char *name) { return shown(&window, name)->findChild<PlotView *>(); }

    static QString cells(QWidget &window)
    {
        QStringList counts;
        for (const char *name : {"new.tp", "new.fp", "new.fn", "new.tn"})
            counts << shown<QLabel>(&window, name)->text();
        return counts.join(u' ');
    }

    static void showMeasures(QWidget &window)
    {
        auto *bar = shown(&window, "predictionTabs")->findChild<QTabBar *>();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(1).center());
    }

    static void pick(PredictionsFixture &window, const char *name, const QString &text)
    {
        choose(&window, name, text);
        window.settle();
    }

    static QString savedPlot(PredictionsFixture &window, const char *name, const QString &fileName)
    {
        const QString path = QDir(qEnvironmentVariable("CAVEAT_SCREENSHOTS", window.folder.path())).filePath(fileName);
        window.dialogs.nextFiles = {path};
        click(shown(&window, name), "savePlot");
        return path;
    }

private slots:
    void showsSixPlotsAndTheMeasures()
    {
        PredictionsFixture window;
        screenshot(&window, "predictions-empty");
        window.open(cohort());
        VERIFY_CONTAINS(visibleText(&window), u"In 600 patients");
        for (const char *name :
             {"roc", "precision-recall", "violin", "decision-curve", "risk-assessment", "calibration"}) {
            QVERIFY(!plot(window, name)->plot().series.isEmpty());
            VERIFY_CONTAINS(visibleText(shown(&window, name)), plot(window, name)->plot().howToRead);
        }
        screenshot(&window, "predictions-plots");
        showMeasures(window);
        VERIFY_CONTAINS(visibleText(&window), u"Calibration slope");
        VERIFY_CONTAINS(visibleText(&window), u"NRI for non-events");
        screenshot(&window, "predictions-measures");
    }

    void theThresholdMovesTheTableAndTheMarks()
    {
        PredictionsFixture window;
        window.open(m_six);
        QCOMPARE(cells(window), u"2 0 1 3"_s);
        const QImage before = plot(window, "roc")->grab().toImage();

        type(&window, "thresholdPercent", u"30"_s);
        QCOMPARE(cells(window), u"3 1 0 2"_s);
        QCOMPARE(shown<QLabel>(&window, "new.ppv")->text(), u"75.0%"_s);
        QCOMPARE(shown<QLabel>(&window, "new.ppvLimits")->text(), u"30.1–95.4"_s);
        QCOMPARE(plot(window, "roc")->marks().points.last().at, QPointF(1.0 / 3, 1));
        QVERIFY(plot(window, "roc")->grab().toImage() != before);

        QTest::keyClick(shown<QSlider>(&window, "thresholdSlider"), Qt::Key_Right);
        QCOMPARE(cells(window), u"2 1 1 2"_s);
        QCOMPARE(shown(&window, "thresholdPercent")->property("text").toString(), u"31.0%"_s);
        QCOMPARE(plot(window, "decision-curve")->marks().x, 0.31);
    }

    void asksForWhatTheFileLeavesOpen()
    {
        PredictionsFixture window;
        window.open("Patient;\xc9tat;Risque\nA;mort;62\nB;vivant;35\nC;mort;30\nD;vivant;\nE;vivant;10\n");
        VERIFY_CONTAINS(visibleText(&window), u"not text in the UTF-8 encoding");
        pick(window, "encoding", u"8859-1"_s);
        VERIFY_CONTAINS(shown<QLabel>(&window, "encodingPreview")->text(), u"État");
        pick(window, "outcomeColumn", u"État"_s);
        pick(window, "newColumn", u"Risque"_s);
        VERIFY_CONTAINS(visibleText(&window), u"row 5, column “Risque”: the value is missing");
        click(&window, "leaveOutIncomplete");
        window.settle();
        pick(window, "eventValue", u"mort"_s);
        screenshot(&window, "predictions-questions");
        pick(window, "riskScale", u"percentages"_s);
        VERIFY_CONTAINS(visibleText(&window), u"In 4 patients, 2 with the event, “Risque” has an AUC of 0.750");
        VERIFY_CONTAINS(visibleText(&window), u"Incomplete rows left out: 1.");
        screenshot(&window, "predictions-answered");
    }

    void keepsTheWordsButNoRows()
    {
        PredictionsFixture window;
        window.open(m_six + "1,0.123456,0.654321\n");
        type(&window, "thresholdPercent", u"30"_s);
        const SavedCheck saved = window.page->outcome().value();
        VERIFY_CONTAINS(saved.working.join(u'\n'), u"File: risks.csv");
        VERIFY_CONTAINS(saved.working.last(), u"“new” at a threshold of 30%: TP 4");
        const QString stored = QString::fromUtf8(QJsonDocument(saved.inputs).toJson());
        QVERIFY(!stored.contains(u"654321") && !stored.contains(window.folder.path()));

        type(&window, "thresholdPercent", u"70"_s);
        window.page->restore(saved.inputs);
        QCOMPARE(cells(window), u"4 1 0 2"_s);

        window.page->restore({});
        QVERIFY(!window.page->outcome());
        window.page->restore(saved.inputs);
        QVERIFY(window.page->outcome() == saved);
        VERIFY_CONTAINS(visibleText(&window), saved.sentence);
        VERIFY_CONTAINS(visibleText(&window), u"Open the file again");
        screenshot(&window, "predictions-saved");
    }

    void dropsAResultThatArrivesForAnotherPaper()
    {
        PredictionsFixture window;
        window.dialogs.nextFiles = {written(window.folder.filePath(u"slow.csv"_s), cohort())};
        QTest::mouseClick(shown(&window, "openPredictions"), Qt::LeftButton);
        window.page->restore({{u"sentence"_s, u"Another paper's result."_s}});
        backgroundPool()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(window.page->outcome().value().sentence, u"Another paper's result."_s);
    }

    void aBadFileReplacesTheLastResults()
    {
        PredictionsFixture window;
        window.open(m_six);
        window.open(m_six + "1,0.2,high\n");
        VERIFY_CONTAINS(visibleText(&window), u"row 8, column “new”: “high” is not a number");
        QVERIFY(allShown(&window, "roc").isEmpty());
        QVERIFY(!visibleText(&window).contains(u"AUC of"));
    }

    void saysWhyAPlotOrMeasureIsUndefined()
    {
        PredictionsFixture window;
        window.open("outcome,new\n0,0.1\n0,0.2\n0,0.4\n");
        VERIFY_CONTAINS(plot(window, "roc")->accessibleDescription(), u"same outcome");
        QCOMPARE(shown<QLabel>(&window, "new.sensitivity")->text(), u"undefined"_s);
        screenshot(&window, "predictions-one-class");
        showMeasures(window);
        VERIFY_CONTAINS(visibleText(&window), u"undefined\nAll patients have the same outcome.");
    }

    void comparesTwoMeasurements()
    {
        PredictionsFixture window;
        window.open("model,echo\n55,52\n60,61\n35,31\n48,46\n");
        pick(window, "fileContent", u"two measurements"_s);
        pick(window, "firstColumn", u"model"_s);
        pick(window, "secondColumn", u"echo"_s);
        VERIFY_CONTAINS(visibleText(&window), u"In 4 pairs, “model” minus “echo” is 2.00");
        QCOMPARE(plot(window, "bland-altman")->plot().series.first().paths.first().first(), QPointF(53.5, 3));
        QVERIFY(allShown(&window, "thresholdSlider").isEmpty());
        screenshot(&window, "predictions-bland-altman");
    }

    void savesPlotsOnWhiteWithNamesAsText()
    {
        const auto restore = qScopeGuard([light = QApplication::palette()] { QApplication::setPalette(light); });
        PredictionsFixture window;
        window.open(cohort("outcome,Age <65 & sex,<b>new</b>"));
        pick(window, "newColumn", u"<b>"_s);
        pick(window, "baselineColumn", u"Age"_s);
        QApplication::setPalette(QPalette(QColor(0x35, 0x38, 0x3d), QColor(0x2b, 0x2d, 0x31)));
        QTRY_VERIFY(plot(window, "roc")->grab().toImage().pixelColor(1, 1).lightness() < 100);
        screenshot(&window, "predictions-dark");

        const QImage picture(savedPlot(window, "calibration", u"calibration.png"_s));
        QCOMPARE(picture.pixelColor(1, 1), QColor(Qt::white));
        QVERIFY(picture.width() >= 1500);
        QXmlStreamReader svg(contentsOf(savedPlot(window, "decision-curve", u"decision-curve.svg"_s)));
        QVERIFY(svg.readNextStartElement());
        const QString words = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        for (const QString &text : {u"Age <65 & sex"_s, u"<b>new</b>"_s, u"Net benefit"_s, u"Treat all"_s})
            VERIFY_CONTAINS(words.simplified(), text);

        savedPlot(window, "roc", u"no/such.png"_s);
        VERIFY_CONTAINS(visibleText(&window), u"cannot be written");
    }
};

CAVEAT_TEST(TestPredictionsPage)

} // namespace caveat::test

#include "TestPredictionsPage.moc"
