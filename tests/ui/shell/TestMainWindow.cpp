#include "core/base/Background.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Papers.h"
#include "ui/shell/Appearance.h"

#include <QLabel>
#include <QSemaphore>
#include <QTextDocumentFragment>

namespace caveat::test {

class TestMainWindow : public QObject
{
    Q_OBJECT

    /// Until the walk ends on the summary.
    static int answerEverything(const AppFixture &app, const QList<Qt::Key> &keys)
    {
        int asked = 0;
        for (; app.has("question") && asked < 100; ++asked) {
            app.press(keys.at(asked % keys.size()));
            app.press(Qt::Key_Return);
        }
        return asked;
    }

private slots:
    void theWindowIsPaintedWhileEveryBackgroundThreadIsBusy()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        QSemaphore release;
        std::atomic_int gaveUp = 0;
        const int jobs = 2 * backgroundPool()->maxThreadCount();
        for (int i = 0; i < jobs; ++i)
            inBackground([&] { gaveUp += release.tryAcquire(1, 10'000) ? 0 : 1; });
        app.window->repaint();
        release.release(jobs);
        backgroundPool()->waitForDone();
        QCOMPARE(gaveUp, 0);
    }

    void theMainJobFromStartToFinish()
    {
        AppFixture app;
        QVERIFY(app.has("trySample"));
        app.screenshot("welcome");
        app.dialogs.nextFiles = {
            written(app.folder.filePath(u"study.pdf"_s), paperPdf(u"Predicting sepsis on the ward"_s, smallStudy()))};
        app.click("openPaper");
        QTRY_COMPARE(app.text("pageCount"), u"of 3");
        app.type("studyLine", u"Sepsis from vital signs"_s);
        app.click("startRoute");
        app.selectWords(u"The weather was fine"_s);
        app.press(Qt::Key_Q);
        app.type("note", u"The registry is not named."_s);
        app.press(Qt::Key_Escape);
        QCOMPARE(answerEverything(app, {Qt::Key_N, Qt::Key_Y, Qt::Key_P, Qt::Key_Y, Qt::Key_C}), 41 + 28);

        const auto checkSummary = [&] {
            for (const QString &part :
                 {u"critical flag"_s, u"The weather was fine"_s, u"The registry is not named."_s, u"69"_s})
                VERIFY_CONTAINS(app.allText(), part);
        };
        checkSummary();
        const PaperId paper = app.workspace().lastPaper();
        const Paper before = app.workspace().paper(paper);
        QCOMPARE(before.answers.inOrder().size(), 69);
        QCOMPARE(before.profile.studyLine, u"Sepsis from vital signs");

        app.restart();
        QVERIFY(app.workspace().paper(paper) == before);
        VERIFY_CONTAINS(app.text("position"), u"PRIME 2020 · item 7.2");
        QTRY_COMPARE(app.text("pageCount"), u"of 3");
        app.showScreen(u"Summary"_s);
        checkSummary();
    }

    void aNoteStillBeingTypedSurvivesClosing()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        app.click("startRoute");
        app.type("note", u"Half a thou"_s);
        app.restart();
        QCOMPARE(app.text("note"), u"Half a thou");
    }

    void aCheckStillBeingTypedSurvivesTurningToAnotherProject()
    {
        AppFixture app;
        const PaperId paper = app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        app.showScreen(u"Numbers"_s);
        app.type("sens", u"0.8"_s);
        app.type("spec", u"0.9"_s);
        app.type("acc", u"0.95"_s);
        app.dialogs.nextFiles = {app.folder.filePath(u"other.caveat"_s)};
        app.trigger("actionNewProject");
        app.restart();
        QCOMPARE(app.workspace().paper(paper).checks.inOrder().size(), 1);
    }

    void aTitleShowsAsTypedOnEveryScreen()
    {
        const QString title = u"<b>Age <65</b> & \"%1\" on the ward"_s;
        AppFixture app;
        app.openPaper(title, smallStudy());
        for (const QString &screen : {u"Appraise"_s, u"Summary"_s, u"Numbers"_s, u"Library"_s}) {
            app.showScreen(screen);
            VERIFY_CONTAINS(app.allText(), title);
            for (const QLabel *label : app.window->findChildren<QLabel *>())
                QVERIFY(!label->text().contains(u"<65") || label->textFormat() == Qt::PlainText);
        }
        const QString toolTip = shown(app.window.get(), "paperTitle")->toolTip();
        QCOMPARE(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), title);
    }

    void aProjectThatIsNotOursIsNamedAndTheOpenOneStays()
    {
        AppFixture app;
        app.dialogs.nextFiles = {written(app.folder.filePath(u"junk.caveat"_s), "not a project")};
        app.trigger("actionOpenProject");
        VERIFY_CONTAINS(app.text("message"), u"junk.caveat is not a Caveat project");
        QCOMPARE(app.workspace().path(), app.projectPath());
    }

    void aNewProjectNeverReplacesAFile()
    {
        AppFixture app;
        app.trigger("actionSample");
        app.dialogs.nextFiles = {app.projectPath()};
        app.trigger("actionNewProject");
        VERIFY_CONTAINS(app.text("message"), u"exists already");
        app.dialogs.nextFiles = {app.folder.filePath(u"club.caveat"_s)};
        app.trigger("actionNewProject");
        QVERIFY(app.has("openPaper"));
        app.window->openFiles({app.projectPath()});
        QCOMPARE(app.workspace().papers().size(), 1);
    }

    void whenSavingFailsTheUserIsToldAndCanGoOnInACopy()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        app.click("startRoute");
        VERIFY_OK(app.workspace().flush());
        QVERIFY(QFile::remove(app.projectPath()));
        app.press(Qt::Key_N);
        QTRY_VERIFY(app.has("saveFailure"));
        QCOMPARE(app.text("saveState"), u"Not saved");
        app.screenshot("not-saved");
        QVERIFY(!app.window->close());

        const QString copy = app.folder.filePath(u"rescued.caveat"_s);
        app.dialogs.nextFiles = {copy};
        app.click("saveElsewhere");
        QTRY_COMPARE(app.workspace().path(), copy);
        const Paper &rescued = app.workspace().paper(app.workspace().papers().first());
        QCOMPARE(rescued.answers.inOrder().value(0).value.text, u"no");
    }

    void textKeepsItsContrastWhenThePaletteChanges()
    {
        AppFixture app;
        app.trigger("actionSample");
        app.click("startRoute");
        app.press(Qt::Key_N);
        app.waitForSearch();
        setColorScheme(ColorScheme::Dark);
        app.screenshot("dark");
        QCoreApplication::processEvents();
        for (const QLabel *label : app.window->findChildren<QLabel *>()) {
            if (label->isVisible())
                QVERIFY2(label->palette().color(label->foregroundRole()).lightness() > 128, qPrintable(label->text()));
        }
    }
};

CAVEAT_TEST(TestMainWindow)

} // namespace caveat::test

#include "TestMainWindow.moc"
