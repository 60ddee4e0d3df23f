#include "core/workspace/Sample.h"
#include "tests/core/report/ReportFixture.h"
#include "tests/support/AppFixture.h"
#include "ui/summary/SummaryScreen.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

namespace caveat::test {

class TestSummaryScreen : public QObject
{
    Q_OBJECT

    struct Shown : ReportFixture
    {
        ScriptedDialogs dialogs;
        SummaryScreen screen{*workspace, dialogs};
        QWidget *root = &screen;

        Shown()
        {
            screen.resize(1366, 700);
            screen.setPaper(paper);
            screen.show();
            screen.activateWindow();
            if (!QTest::qWaitForWindowActive(&screen))
                qFatal("The window did not open");
        }

        QString text() const { return visibleText(root); }
        qsizetype count(const char *name) const { return allShown(root, name).size(); }
        AnswerId flagTheData(const Answer &given = {}) const
        {
            return answer(u"robust-ml"_s, u"data-source"_s, Meaning::Unmet, given);
        }

        void scrollTo(const char *name) const
        {
            QTest::qWait(qEnvironmentVariableIsSet("CAVEAT_SCREENSHOTS") ? 400 : 0);
            shown<QScrollArea>(root, "summaryFindings")->verticalScrollBar()->setValue(shown(root, name)->y() + 60);
        }
    };

private slots:
    void invitesAndOffersTheWorkedExample()
    {
        Shown app;
        QCOMPARE(app.count("showOtherAppraisal"), 0);
        app.screen.setPaper(addSample(*app.workspace));
        screenshot(app.root, "summary-empty");
        const QSignalSpy appraise(&app.screen, &SummaryScreen::appraiseRequested);
        click(app.root, "startAppraising");
        QCOMPARE(appraise.size(), 1);

        click(app.root, "showOtherAppraisal");
        QTRY_COMPARE(app.count("barChart"), 3);
        QCOMPARE(app.count("radarChart"), 3);
        QTRY_VERIFY(app.count("strengthCard") > 0);
        screenshot(app.root, "summary-sample");
        VERIFY_CONTAINS(visibleText(shown(app.root, "flagCard")), u"✖ Critical");
        QVERIFY(shown<QPlainTextEdit>(app.root, "verdict")->isReadOnly());
        for (const char *control : {"changeSeverity", "addFlag", "editRemark", "showQuestion"})
            QCOMPARE(app.count(control), 0);
        app.scrollTo("queryCard");
        screenshot(app.root, "summary-sample-queries");

        choose(app.root, "summaryReviewer", u"Your appraisal"_s);
        QCOMPARE(app.count("startAppraising"), 1);
    }

    void leadsBackToTheQuestionAndTheQuote()
    {
        Shown app;
        const Quote quote{.document = app.file.hash, .text = u"We used a public file."_s, .page = 2};
        const AnswerId id = app.flagTheData({.note = awkwardText + u'\n' + QString(300, u'm'),
                                             .privateNote = u"SECRET"_s,
                                             .quotes = {quote},
                                             .comeBack = true});
        QTRY_COMPARE(app.count("barChart"), 1);
        screenshot(app.root, "summary-part");
        VERIFY_CONTAINS(app.text(), u"This appraisal is not finished: 1 of");
        VERIFY_CONTAINS(app.text(), awkwardText);
        VERIFY_CONTAINS(app.text(), u"“We used a public file.” (p. 2)");
        QVERIFY(!app.text().contains(u"SECRET"));
        QCOMPARE(app.count("revisitCard"), 1);
        const QScrollArea *area = shown<QScrollArea>(app.root, "summaryFindings");
        QCOMPARE(area->widget()->width(), area->viewport()->width());

        const QSignalSpy questions(&app.screen, &SummaryScreen::questionRequested);
        const QSignalSpy quotes(&app.screen, &SummaryScreen::quoteRequested);
        click(app.root, "showQuestion");
        shown(app.root, "showQuote")->setFocus();
        press(app.root, Qt::Key_Return);
        QCOMPARE(questions.value(0).value(0).value<AnswerId>(), id);
        QCOMPARE(quotes.value(0).value(0).value<Quote>(), quote);
    }

    void storesTheVerdictAsItIsTyped()
    {
        Shown app;
        app.flagTheData();
        type(app.root, "verdict", u"Not yet."_s);
        QTRY_COMPARE(app.findings().verdict(), u"Not yet."_s);
        type(app.root, "verdict", u"Never."_s);
        app.screen.hide();
        QCOMPARE(app.findings().verdict(), u"Never."_s);
        app.screen.show();
        app.workspace->undoStack().undo();
        QCOMPARE(shown<QPlainTextEdit>(app.root, "verdict")->toPlainText(), QString());

        type(app.root, "verdict", u"For this paper."_s);
        app.screen.setPaper(addPaperWithoutFile(*app.workspace, {u"Another"_s}));
        QCOMPARE(app.findings().verdict(), u"For this paper."_s);
    }

    void changesSeverityOnlyWithAReason()
    {
        Shown app;
        const AnswerId one = app.flagTheData();
        const auto sameFinding = std::ranges::find(ReportFixture::checklist(u"pickering"_s)->items,
                                                   FindingId{u"data-provenance"_s}, &Item::finding);
        const AnswerId other = app.answer(u"pickering"_s, *sameFinding, Meaning::Unmet);
        QCOMPARE(app.count("flagCard"), 1);
        click(app.root, "changeSeverity");
        choose(app.root, "severityChoice", u"Minor"_s);
        QVERIFY(!shown(app.root, "saveEditor")->isEnabled());
        type(app.root, "severityReason", u"A slip."_s);
        screenshot(app.root, "summary-severity");
        click(app.root, "saveEditor");
        for (const AnswerId &id : {one, other})
            QCOMPARE(app.stored(id).severity, (SeverityChange{Severity::Minor, u"A slip."_s}));
        VERIFY_CONTAINS(visibleText(shown(app.root, "flagCard")), u"● Minor");

        click(app.root, "changeSeverity");
        click(app.root, "resetSeverity");
        VERIFY_CONTAINS(visibleText(shown(app.root, "flagCard")), u"✖ Critical");
    }

    void addsEditsAndRemovesOwnPoints()
    {
        Shown app;
        app.answer(u"prime"_s, u"6.1"_s, Meaning::Unmet);
        click(app.root, "addFlag");
        type(app.root, "remarkTitle", awkwardText);
        choose(app.root, "severityChoice", u"Critical"_s);
        app.answer(u"prime"_s, u"1.1"_s, Meaning::Met); // the draft outlives other changes
        type(app.root, "remarkDetail", u"Two\nlines"_s);
        screenshot(app.root, "summary-remark");
        click(app.root, "saveEditor");
        const Remark added = app.findings().summary.flags.first().remark.value();
        QCOMPARE(added.title, awkwardText);
        QCOMPARE(added.detail, u"Two\nlines"_s);

        click(app.root, "editRemark");
        type(app.root, "remarkTitle", u"Reworded\n"_s);
        QCOMPARE(app.findings().summary.flags.first().remark->title, u"Reworded"_s);
        click(app.root, "removeRemark");
        QCOMPARE(app.count("flagCard"), 1);
        click(app.root, "restoreRemark");
        QCOMPARE(app.count("flagCard"), 2);

        click(app.root, "addStrength");
        QCOMPARE(app.count("severityChoice"), 0);
        type(app.root, "remarkTitle", u"Open code\n"_s);
        VERIFY_CONTAINS(app.text(), u"✓\nOpen code");
    }

    void showsEachResult()
    {
        Shown app;
        app.answerAll(u"probast"_s, {Meaning::Met});
        app.addResult(u"Hip"_s);
        app.answer(u"probast"_s, u"1.1"_s, Meaning::Unmet, {.id = {.result = app.addResult(u"Spine"_s)}});
        QTRY_COMPARE(app.count("barChart"), 2);
        QCOMPARE(app.count("radarChart"), 0);
        screenshot(app.root, "summary-results");
        VERIFY_CONTAINS(visibleText(shown(app.root, "judgementCard")), u"High risk (suggested, not confirmed)");
        choose(app.root, "summaryResult", u"Hip"_s);
        QCOMPARE(app.count("flagCard"), 0);
    }

    void isPartOfTheWindow()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis"_s, {u"# Methods\nWe used a public file."_s});
        app.click("startRoute");
        app.press(Qt::Key_N);
        app.showScreen(u"Summary"_s);
        VERIFY_CONTAINS(app.text("flagCard"), u"The source of the data cannot be identified");
        app.type("verdict", u"No."_s);
        app.screenshot("summary-window");
        app.click("showQuestion");
        QVERIFY(!app.has("summaryScreen"));
        VERIFY_CONTAINS(app.allText(), u"Can you identify the data that were analysed?");

        app.trigger("actionUndo");
        QCOMPARE(shown<QPlainTextEdit>(app.window.get(), "verdict")->toPlainText(), QString());
        app.showScreen(u"Library"_s);
        app.dialogs.nextFiles = {app.folder.filePath(u"report.html"_s)};
        app.trigger("actionReport");
        QTRY_VERIFY(app.has("openSaved"));
    }

    void waitsWhileHidden()
    {
        Shown app;
        app.screen.hide();
        app.flagTheData();
        QVERIFY(!app.screen.findChild<QWidget *>(u"flagCard"_s));
        app.screen.show();
        QCOMPARE(app.count("flagCard"), 1);
    }

    void savesTheReportAndTheCharts()
    {
        Shown app;
        app.flagTheData();
        type(app.root, "verdict", u"Typed just now."_s);
        const QString pdf = app.folder.filePath(u"report.pdf"_s);
        app.dialogs.nextFiles = {pdf};
        click(app.root, "saveReport");
        QTRY_COMPARE(app.count("openSaved"), 1);
        screenshot(app.root, "summary-saved");
        click(app.root, "openSaved");
        QCOMPARE(app.dialogs.shownFiles, QStringList{pdf});
        VERIFY_CONTAINS(pdfText(contentsOf(pdf)), u"Typed just now.");

        app.dialogs.nextFiles = {app.folder.filePath(u"no/report.html"_s)};
        click(app.root, "saveReport");
        QTRY_VERIFY(app.text().contains(u"report.html cannot be written"));

        const QString png = app.folder.filePath(u"radar.png"_s);
        app.dialogs.nextFiles = {png};
        click(app.root, "saveChart");
        QVERIFY(QImage(png).width() > 1000);
    }

    void followsADarkPaletteButSavesOnWhite()
    {
        Shown app;
        app.answerAll(u"clear"_s, {Meaning::Met, Meaning::Met, Meaning::Unmet});
        app.answerAll(u"quick"_s, {Meaning::Unmet, Meaning::Met, Meaning::Unknown, Meaning::Partial});
        QTRY_COMPARE(app.count("barChart"), 2);
        const auto restore = qScopeGuard([light = QApplication::palette()] { QApplication::setPalette(light); });
        QApplication::setPalette(QPalette(QColor(0x35, 0x35, 0x38), QColor(0x2a, 0x2a, 0x2d)));
        QCoreApplication::processEvents();
        screenshot(app.root, "summary-dark");
        QVERIFY(shown(app.root, "radarChart")->grab().toImage().pixelColor(2, 2).lightness() < 128);
        const QString png = app.folder.filePath(u"radar.png"_s);
        app.dialogs.nextFiles = {png};
        click(app.root, "saveChart");
        QCOMPARE(QImage(png).pixelColor(2, 2), QColor(Qt::white));
    }
};

CAVEAT_TEST(TestSummaryScreen)

} // namespace caveat::test

#include "TestSummaryScreen.moc"
