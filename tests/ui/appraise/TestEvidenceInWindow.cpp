#include "tests/support/AppFixture.h"
#include "tests/support/Papers.h"
#include "ui/reader/PageView.h"

namespace caveat::test {

class TestEvidenceInWindow : public QObject
{
    Q_OBJECT

    static const QList<Highlight> &marks(const AppFixture &app)
    {
        return shown<PageView>(app.window.get(), "pageView")->highlights(PageView::Layer::Marks);
    }

private slots:
    void theGlanceTellsStatedFromDeniedFromNotFound()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        VERIFY_CONTAINS(app.text("stated").simplified(), u"Missing data");
        QCOMPARE(app.text("denied").simplified(), u"External validation");
        VERIFY_CONTAINS(app.text("notFound"), u"Calibration");
    }

    void aSuggestionIsInViewIsPinnedByOneKeyAndNeverAnswers()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        app.click("startRoute");
        app.goToItem("robust-ml", "missing-data");
        VERIFY_CONTAINS(app.text("suggestion"), u"p. 2 · Methods");
        QTRY_VERIFY(!marks(app).isEmpty());
        QTRY_VERIFY(app.isInView({.boxes = marks(app).first().boxes}));
        QVERIFY(app.workspace().paper(app.workspace().lastPaper()).answers.isEmpty());

        app.press(Qt::Key_Q);
        const Answer answer = app.answer("robust-ml", "missing-data");
        QCOMPARE(answer.quotes.value(0).text, u"Missing values were imputed with the median of the training set.");
        QVERIFY(answer.value.isNull());

        app.goToItem("robust-ml", "calibration");
        VERIFY_CONTAINS(app.text("suggestions"), u"No passage found");
        QTRY_COMPARE(marks(app).size(), 1); // what is pinned stays highlighted
        app.goToItem("robust-ml", "external-test");
        VERIFY_CONTAINS(app.text("suggestions"), u"it was not done");
    }

    void oneKeyStepsThroughTheSuggestions()
    {
        AppFixture app;
        app.trigger("actionSample");
        app.click("startRoute");
        app.waitForSearch();
        const QString first = app.text("suggestion");
        app.press(Qt::Key_S);
        VERIFY_CONTAINS(app.text("suggestions"), u"In the paper: 2 of");
        QVERIFY(app.text("suggestion") != first);
        app.press(Qt::SHIFT | Qt::Key_S);
        QCOMPARE(app.text("suggestion"), first);
    }

    void switchedOffNothingIsSuggestedAndTheRecordSaysSo()
    {
        AppFixture app;
        app.trigger("actionSuggestions");
        app.restart();
        const PaperId paper = app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        VERIFY_CONTAINS(app.text("glance"), u"Suggestions are off");
        app.click("startRoute");
        QVERIFY(!app.has("suggestions"));
        const auto used = [&] { return app.workspace().paper(paper).readings.inOrder().first().suggestionsShown; };
        QVERIFY(!used());
        app.trigger("actionSuggestions");
        QTRY_VERIFY(app.has("suggestion"));
        QVERIFY(used());
    }

    void aScanHasNoTextToSearchAndCanBeAppraised()
    {
        AppFixture app;
        app.openPaper(written(app.folder.filePath(u"scan.pdf"_s), scannedPdf(2)));
        VERIFY_CONTAINS(app.text("glance"), u"No text to search in scan.pdf");
        QVERIFY(!app.has("notFound"));
        app.click("startRoute");
        QVERIFY(!app.text("suggestions").contains(u"No passage found"));
        app.press(Qt::Key_Y);
        QCOMPARE(app.answer("robust-ml", "data-source").value.text, u"yes");
    }

    void aJatsPaperIsSearchedAndHighlightedToo()
    {
        SKIP_WITHOUT_SHARED();
        AppFixture app;
        app.openPaper(sharedPath(u"papers/jats/nuutinen-2017-nursing-home-admission.xml"_s));
        app.click("startRoute");
        QTRY_VERIFY(!marks(app).isEmpty());
        app.press(Qt::Key_Q);
        QCOMPARE(app.answer("robust-ml", "data-source").quotes.size(), 1);
        QVERIFY(!app.answer("robust-ml", "data-source").quotes.first().page);
        app.screenshot("appraise-jats");
    }
};

CAVEAT_TEST(TestEvidenceInWindow)

} // namespace caveat::test

#include "TestEvidenceInWindow.moc"
