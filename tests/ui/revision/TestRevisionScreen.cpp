#include "core/base/Background.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Papers.h"
#include "tests/support/WordFiles.h"

#include <QListWidget>

namespace caveat::test {

class TestRevisionScreen : public QObject
{
    Q_OBJECT

    std::unique_ptr<AppFixture> m_app;
    PaperId m_paper;

    void answerNo(const char *item, const QString &words) const
    {
        m_app->goToItem("quick", item);
        m_app->click("answer-no");
        if (!words.isEmpty()) {
            m_app->selectWords(words);
            m_app->press(Qt::Key_Q);
        }
    }

    void attach(const QString &name, const QByteArray &bytes) const
    {
        m_app->dialogs.nextFiles = {written(m_app->folder.filePath(name), bytes)};
        m_app->trigger("actionAttachRevision");
    }

    void attachWordRevision() const
    {
        QString body = wordParagraph(wordRun(u"Methods"_s), u"Heading1"_s);
        for (const QString &text :
             {u"Data were collected from the registries of three university hospitals between 2015 and 2021."_s,
              u"Missing values were imputed with the median of the training set."_s,
              u"Calibration was assessed with a calibration plot and the Brier score."_s})
            body += wordParagraph(wordRun(text));
        attach(u"revised.docx"_s, wordFile(body));
        QTRY_VERIFY_WITH_TIMEOUT(m_app->has("tracedQuote"), 30'000);
    }

    void clickEntry(int row) const
    {
        const auto *list = shown<QListWidget>(m_app->window.get(), "earlierPoints");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
    }

private slots:
    void init()
    {
        m_app = std::make_unique<AppFixture>();
        m_paper = m_app->openPaper(u"Predicting sepsis"_s, smallStudy());
        m_app->beginChecklist("quick");
        answerNo("1", u"the registry of a university hospital"_s);
        answerNo("5", u"imputed with the median"_s);
        answerNo("9", {});
        answerNo("11", u"We did not perform external validation"_s);
    }

    void cleanup() { m_app.reset(); }

    void showsWhatBecameOfQuotesAndTakesAssessments()
    {
        attachWordRevision();
        const QString overview = m_app->text("revisionDetail");
        for (const QString &part :
             {u"Changed, and the numbers differ"_s, u"Gone"_s, u"Unchanged"_s, u"Newly stated: Calibration"_s})
            VERIFY_CONTAINS(overview, part);
        VERIFY_CONTAINS(m_app->text("wordsNow"), u"between 2015 and 2021");
        QCOMPARE(m_app->text("followUpTally"), u"Not yet assessed: 4");
        m_app->screenshot("revision-overview");

        clickEntry(1);
        m_app->press(Qt::Key_N);
        m_app->click("nextPoint");
        m_app->type("followUpNote", u"Please name the hospitals."_s);
        m_app->click("partly");
        m_app->screenshot("revision-point");
        m_app->click("nextPoint");
        QVERIFY(m_app->has("newTopic"));
        QCOMPARE(m_app->text("followUpNote"), QString());
        m_app->click("resolved");
        QCOMPARE(m_app->text("followUpTally"),
                 u"Not resolved: 1 · Partly resolved: 1 · Not yet assessed: 1 · Resolved: 1");
        m_app->trigger("actionUndo");
        m_app->trigger("actionSuggestions");
        QVERIFY(!m_app->has("newTopic"));

        m_app->restart();
        m_app->showScreen(u"Revision"_s);
        QCOMPARE(m_app->text("followUpTally"), u"Not resolved: 1 · Partly resolved: 1 · Not yet assessed: 2");
        QTRY_VERIFY_WITH_TIMEOUT(m_app->has("tracedQuote"), 30'000);
        QVERIFY(!m_app->has("newTopic"));
        clickEntry(2);
        QCOMPARE(m_app->text("followUpNote"), u"Please name the hospitals.");
        m_app->click("revisionReport");
        VERIFY_CONTAINS(m_app->text("reportCautions"), u"Not yet assessed");
        m_app->screenshot("revision-report");
    }

    void aRevisionCountsAsReadOnlyOnceItIsShown()
    {
        attachWordRevision();
        const auto read = [this] {
            return m_app->workspace()
                .paper(m_paper)
                .readings.valueOr(m_app->workspace().review(m_paper))
                .documentsRead.size();
        };
        backgroundPool()->waitForDone();
        QTest::qWait(100);
        QCOMPARE(read(), 0);
        m_app->showScreen(u"Appraise"_s);
        QTRY_COMPARE(read(), 1);
    }

    void keepsTheFirstRoundAsItWas()
    {
        attachWordRevision();
        m_app->click("showBefore");
        QVERIFY(m_app->has("earlierRound"));
        m_app->waitForSearch();
        QTRY_VERIFY(m_app->isInView(m_app->answer("quick", "1").quotes.first()));
        m_app->click("answer-yes");
        QCOMPARE(m_app->answer("quick", "11").value.text, u"no");
        VERIFY_CONTAINS(m_app->text("earlierRound"), u"kept as it was");
        m_app->screenshot("revision-first-round");

        choose(m_app->window.get(), "round", u"Round 2"_s);
        QVERIFY(!m_app->has("earlierRound"));
        QVERIFY(m_app->answer("quick", "11").value.isNull());
        QTRY_VERIFY(m_app->text("earlierAnswer").contains(u"In round 1 you answered: No"));
        m_app->screenshot("revision-second-round");
        m_app->click("sameAnswer");
        QCOMPARE(m_app->answer("quick", "11").value.text, u"no");

        m_app->trigger("actionUndo");
        m_app->showScreen(u"Revision"_s);
        m_app->trigger("actionUndo");
        QCOMPARE(m_app->workspace().review(m_paper).round, 1);
        QVERIFY(!m_app->has("round") && !m_app->has("revisionScreen"));
    }

    void refusesADamagedFileAndCannotTellOfAScan()
    {
        attach(u"cut.pdf"_s, truncated(paperPdf(u"Predicting sepsis"_s, smallStudy())));
        QTRY_VERIFY(m_app->text("message").contains(u"cut.pdf"));
        QVERIFY(!m_app->has("round"));
        attach(u"scan.pdf"_s, scannedPdf(2));
        QTRY_VERIFY_WITH_TIMEOUT(m_app->has("tracedQuote"), 30'000);
        QCOMPARE(m_app->text("revisionDetail").count(u"Cannot tell"_s), 3);
        VERIFY_CONTAINS(m_app->text("revisionDetail"), u"No text to search in scan.pdf");
    }
};

CAVEAT_TEST(TestRevisionScreen)

} // namespace caveat::test

#include "TestRevisionScreen.moc"
