#include "tests/support/AppFixture.h"
#include "tests/ui/numbers/NumbersFixture.h"
#include "ui/common/TypingSaver.h"

#include <QListWidget>
#include <QSignalSpy>

namespace caveat::test {

class TestSavedChecks : public QObject
{
    Q_OBJECT

    const QString m_failing = u"acc=80.1% sens=92.5% spec=88.3%"_s;
    const Quote m_passage{.text =
                              u"The model had an accuracy of 80.1% (95% CI 76.0–84.2%), a sensitivity of 92.5% and a "
                              u"specificity of 88.3% for <b>sepsis</b> within 48 hours."_s,
                          .page = 3};

    static void clickListed(const NumbersFixture &app, const char *name, int row)
    {
        auto *list = shown<QListWidget>(app.screen, name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
    }

private slots:
    void savesAsTheUserTypesAndUndoesInOneStep()
    {
        const NumbersFixture app;
        app.fill(m_failing);
        QTRY_COMPARE(app.text("checkState"), u"Saved with this paper."_s);
        QCOMPARE(app.checks().size(), 1);
        QCOMPARE(app.checks()[0].sentence, app.text("outcomeSentence"));
        app.workspace->undoStack().undo();
        QVERIFY(app.checks().isEmpty());
        QCOMPARE(app.text("acc"), QString());
        app.workspace->undoStack().redo();
        QCOMPARE(app.text("acc"), u"80.1%"_s);
    }

    void keepsSeveralNamedChecks()
    {
        const NumbersFixture app;
        app.check(m_failing);
        type(app.screen, "checkName", u"Abstract"_s);
        app.check(u"positives=20 negatives=30 sens=0.85"_s);
        clickListed(app, "numbersTools", 1);
        app.check(u"tp=1 fp=2 fn=3 tn=4"_s);
        TypingSaver::commitAll(app.screen);
        QCOMPARE(app.checks().size(), 3);
        QCOMPARE(app.checks()[0].title, u"Abstract: The reported scores cannot come from one 2×2 table"_s);

        const int steps = app.workspace->undoStack().count();
        clickListed(app, "savedChecks", 0);
        QCOMPARE(app.text("acc"), u"80.1%"_s);
        QCOMPARE(app.text("checkName"), u"Abstract"_s);
        QCOMPARE(app.workspace->undoStack().count(), steps);
        click(app.screen, "removeCheck");
        QCOMPARE(shown<QListWidget>(app.screen, "savedChecks")->count(), 2);
        QCOMPARE(app.text("acc"), QString());
        app.workspace->undoStack().undo();
        QCOMPARE(app.text("checkName"), u"Abstract"_s);
    }

    void losesNothingOnSwitchingPaper()
    {
        const NumbersFixture app;
        const PaperId other = addPaperWithoutFile(*app.workspace, {.title = u"Another"_s});
        app.fill(m_failing);
        app.screen->setPaper(other);
        QCOMPARE(app.checks().value(0).inputs[u"spec"].toString(), u"88.3%"_s);
        QCOMPARE(app.text("acc"), QString());
        app.fill(u"sens=0.7"_s);
        app.screen->setPaper(app.paper);
        QCOMPARE(app.text("sens"), u"92.5%"_s);
        app.screen->setPaper(other);
        QCOMPARE(app.text("sens"), u"0.7"_s);
        QVERIFY(app.workspace->paper(other).checks.isEmpty());
    }

    void losesNothingOnClosing()
    {
        NumbersFixture app(NumbersTool::Size);
        app.fill(u"patients=209 events=67 parameters=11"_s);
        app.owned.reset();
        app.workspace.reset();
        app.workspace = Workspace::open(app.folder.filePath(u"a.caveat"_s), app.user, IfMissing::Create).value();
        NumbersScreen again(*app.workspace, app.dialogs);
        again.setPaper(app.paper);
        again.show();
        again.showTool(NumbersTool::Size);
        VERIFY_CONTAINS(visibleText(&again), u"at least 870 patients");
    }

    void aPassageWaitsForTheReviewer()
    {
        const NumbersFixture app(NumbersTool::Split);
        QSignalSpy requests(app.screen, &NumbersScreen::quoteRequested);
        app.screen->checkPassage(m_passage);
        QCOMPARE(app.text("sens"), u"92.5%"_s);
        screenshot(app.screen, "numbers-passage");
        TypingSaver::commitAll(app.screen);
        app.screen->showTool(NumbersTool::Size);
        app.screen->setPaper({});
        app.screen->setPaper(app.paper);
        app.screen->showTool(NumbersTool::Fit);
        QVERIFY(app.checks().isEmpty());
        click(app.screen, "showCheckQuote");
        QCOMPARE(requests.size(), 1);

        click(app.screen, "confirmCheck");
        QVERIFY(app.checks().value(0).quote == m_passage);
        click(app.screen, "newCheck");
        app.screen->checkPassage(m_passage);
        QCOMPARE(app.text("checkState"), u"Saved with this paper."_s);
        QCOMPARE(app.checks().size(), 1);
    }

    void goesFromAFoundCheckToTheSummary()
    {
        AppFixture app;
        const PaperId paper = app.openPaper(
            u"A study"_s, {u"Results\nWe had accuracy 80.1%, sensitivity 92.5% and specificity 88.3%."_s});
        VERIFY_CONTAINS(app.text("foundCheck"), u"(unconfirmed)");
        app.screenshot("numbers-glance");
        app.click("openFoundCheck");
        QVERIFY(app.workspace().paper(paper).checks.isEmpty());
        app.screenshot("numbers-window");
        app.click("flagCheck");
        app.showScreen(u"Summary"_s);
        QTRY_VERIFY(app.allText().contains(u"cannot come from one 2×2 table"));

        app.showScreen(u"Numbers"_s);
        app.type("acc", u"90.1%"_s);
        app.restart();
        QCOMPARE(app.workspace().paper(paper).checks.inOrder().value(0).inputs[u"acc"].toString(), u"90.1%"_s);
    }

    void savesAndReopensAFileOfPredictions()
    {
        NumbersFixture app(NumbersTool::Predictions);
        app.dialogs.nextFiles << written(app.folder.filePath(u"risks.csv"_s),
                                         "outcome,baseline\n0,0.1\n0,0.4\n1,0.3\n1,0.8\n0,0.2\n1,0.6\n");
        click(app.screen, "openPredictions");
        QTRY_COMPARE(app.checks().size(), 1);
        screenshot(app.screen, "numbers-predictions");
        const SavedCheck saved = app.checks().first();
        click(app.screen, "newCheck");
        clickListed(app, "savedChecks", 0);
        VERIFY_CONTAINS(visibleText(app.screen), saved.sentence);
        TypingSaver::commitAll(app.screen);
        QVERIFY(app.checks() == QList{saved});
    }

    void worksByKeyboard()
    {
        const NumbersFixture app;
        app.screen->setFocus();
        for (const char *keys : {"0.85", "0.90", "0.80"}) {
            QTest::keyClicks(app.screen->focusWidget(), QString::fromLatin1(keys));
            press(app.screen, Qt::Key_Tab);
        }
        VERIFY_CONTAINS(app.text("outcomeSentence"), u"accuracy 0.85, sensitivity 0.90 and specificity 0.80");
    }

    void editingAPassageConfirmsIt()
    {
        const NumbersFixture app;
        app.screen->checkPassage(m_passage);
        app.fill(u"acc=90.1%"_s);
        QTRY_COMPARE(app.checks().value(0).title, u"No contradiction among the scores"_s);
    }

    void aTableFromAnUnconfirmedPassageIsUnconfirmed()
    {
        const NumbersFixture app;
        app.screen->checkPassage({.text = u"Sensitivity was 85.0% (17/20) and specificity 75.0% (30/40)."_s});
        click(app.screen, "openTable");
        QCOMPARE(app.text("fp"), u"10"_s);
        TypingSaver::commitAll(app.screen);
        QVERIFY(app.checks().isEmpty());
    }

    void oneClickMakesAFlag()
    {
        const NumbersFixture app;
        app.screen->checkPassage(m_passage);
        click(app.screen, "flagCheck");
        const Remark flag = app.flags().value(0);
        QCOMPARE(flag.severity, Severity::Major);
        QCOMPARE(flag.detail, app.checks().value(0).sentence);
        QCOMPARE(flag.working, app.checks().value(0).working);
        QVERIFY(flag.quotes == QList{m_passage});
        QCOMPARE(app.text("flagCheck"), u"Flagged"_s);

        choose(app.screen, "flagSeverity", u"Critical"_s);
        QCOMPARE(app.text("flagCheck"), u"Update the flag"_s);
        click(app.screen, "flagCheck");
        QCOMPARE(app.flags().size(), 1);
        QCOMPARE(app.flags()[0].severity, Severity::Critical);
    }

    void calculatesButSavesNothingWithoutAPaper()
    {
        const NumbersFixture app;
        app.screen->setPaper({});
        VERIFY_CONTAINS(app.check(m_failing), u"cannot come from one 2×2 table");
        QVERIFY(!shown(app.screen, "flagCheck")->isEnabled());
        app.screen->setPaper(app.paper);
        QVERIFY(app.checks().isEmpty());
    }

    void leavesAnotherReviewersChecksAlone()
    {
        const NumbersFixture app;
        app.fill(m_failing);
        TypingSaver::commitAll(app.screen);
        const SavedCheck hers = app.checks().value(0);
        app.workspace->setUser({ReviewerId::create(), u"Ben"_s});
        QCOMPARE(app.text("acc"), QString());
        app.fill(u"total=10 acc=0.8"_s);
        TypingSaver::commitAll(app.screen);
        QCOMPARE(app.checks().size(), 2);
        QVERIFY(app.checks()[0] == hers);
    }
};

CAVEAT_TEST(TestSavedChecks)

} // namespace caveat::test

#include "TestSavedChecks.moc"
