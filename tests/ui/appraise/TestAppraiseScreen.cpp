#include "tests/support/AppFixture.h"
#include "tests/support/Papers.h"

#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QTreeWidget>

namespace caveat::test {

class TestAppraiseScreen : public QObject
{
    Q_OBJECT

    std::optional<AppFixture> m_app;

    void clickOutline(const QString &text)
    {
        auto *tree = shown<QTreeWidget>(m_app->window.get(), "outline");
        const QTreeWidgetItem *entry = tree->findItems(text, Qt::MatchContains | Qt::MatchRecursive).value(0);
        QVERIFY(entry);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(entry).center());
    }

private slots:
    void init()
    {
        m_app.emplace();
        m_app->openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        m_app->click("startRoute");
    }

    void cleanup() { m_app.reset(); }

    void oneKeyAnswersAndTheFlagShowsAtOnce()
    {
        m_app->press(Qt::Key_N);
        QCOMPARE(m_app->answer("robust-ml", "data-source").value.text, u"no");
        VERIFY_CONTAINS(m_app->text("consequence"), u"Critical flag");
        const QTreeWidgetItem *checklist = shown<QTreeWidget>(m_app->window.get(), "outline")->topLevelItem(1);
        QCOMPARE(checklist->text(1) + checklist->text(2), u"✖11/41");
        m_app->press(Qt::Key_4);
        VERIFY_CONTAINS(m_app->text("consequence"), u"Critical query");
        m_app->click("answer-unclear");
        QVERIFY(m_app->answer("robust-ml", "data-source").value.isNull());
        QVERIFY(!m_app->has("consequence"));
    }

    void typingANoteGivesNoAnswerAndStaysWithItsQuestion()
    {
        m_app->press(Qt::Key_W);
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Y, Qt::Key_Return, Qt::Key_J, Qt::Key_Left})
            m_app->press(key);
        m_app->press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(m_app->answer("robust-ml", "data-source").note, u"ny\nj");
        QVERIFY(m_app->answer("robust-ml", "data-source").value.isNull());
        QCOMPARE(m_app->text("note"), QString());
        m_app->press(Qt::Key_Y);
        QCOMPARE(m_app->answer("robust-ml", "study-design").value.text, u"yes");
    }

    void aNoteIsStoredWhileItIsTyped()
    {
        QTabBar *tabs = shown(m_app->window.get(), "notes")->findChild<QTabBar *>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        m_app->type("privateNote", u"Ask a colleague"_s);
        QTRY_COMPARE(m_app->answer("robust-ml", "data-source").privateNote, u"Ask a colleague");
    }

    void undoGoesBackToWhatItUndoes()
    {
        m_app->press(Qt::Key_N);
        m_app->goToItem("robust-ml", "input-timing");
        m_app->press(QKeySequence::Undo);
        VERIFY_CONTAINS(m_app->text("position"), u"1 of 12");
        QVERIFY(m_app->answer("robust-ml", "data-source").value.isNull());
        m_app->press(QKeySequence::Redo);
        QCOMPARE(m_app->answer("robust-ml", "data-source").value.text, u"no");
    }

    void nextUnansweredAlsoStopsAtComeBack()
    {
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_Right, Qt::Key_Y, Qt::Key_Right, Qt::Key_Y, Qt::Key_B,
                                  Qt::Key_Left, Qt::Key_Left, Qt::Key_J})
            m_app->press(key);
        VERIFY_CONTAINS(m_app->text("position"), u"3 of 12");
        m_app->press(Qt::Key_J);
        VERIFY_CONTAINS(m_app->text("position"), u"4 of 12");
    }

    void aSelectionIsPinnedWithItsPageAndFoundAgain()
    {
        m_app->selectWords(u"The weather was fine"_s);
        m_app->press(Qt::Key_Q);
        const Quote quote = m_app->answer("robust-ml", "data-source").quotes.value(0);
        QCOMPARE(quote.text, u"The weather was fine");
        QCOMPARE(quote.page, 2);
        VERIFY_CONTAINS(m_app->text("pinnedQuote"), u"p. 2");

        m_app->type("pageNumber", u"3\n"_s);
        QTRY_VERIFY(!m_app->isInView(quote));
        m_app->click("pinnedQuote");
        QTRY_VERIFY(m_app->isInView(quote));
        m_app->click("unpin");
        QVERIFY(!m_app->has("pinnedQuote"));
    }

    void aSentenceIsPinnedByKeysAlone()
    {
        m_app->press(QKeySequence::Find);
        m_app->type("searchField", u"weather"_s);
        QTRY_COMPARE(m_app->text("searchStatus"), u"1 of 1");
        m_app->press(Qt::Key_Escape);
        m_app->press(Qt::Key_Q);
        QCOMPARE(m_app->answer("robust-ml", "data-source").quotes.value(0).text, u"The weather was fine throughout.");
    }

    void aQuoteFromASupplementTurnsToIt()
    {
        m_app->dialogs.nextFiles = {written(m_app->folder.filePath(u"extra.pdf"_s),
                                            paperPdf(u"Appendix"_s, {u"The sites are listed here."_s}))};
        m_app->trigger("actionAttach");
        QTRY_VERIFY(m_app->has("document"));
        choose(m_app->window.get(), "document", u"extra.pdf"_s);
        QTRY_COMPARE(m_app->text("pageCount"), u"of 1");
        m_app->selectWords(u"sites are listed"_s);
        m_app->press(Qt::Key_Q);
        VERIFY_CONTAINS(m_app->text("pinnedQuote"), u"extra.pdf, p. 1");
        choose(m_app->window.get(), "document", u"Main text"_s);
        QTRY_COMPARE(m_app->text("pageCount"), u"of 3");
        m_app->click("pinnedQuote");
        QTRY_COMPARE(m_app->text("pageCount"), u"of 1");
        const PaperId paper = m_app->workspace().lastPaper();
        QCOMPARE(m_app->workspace().paper(paper).readings.inOrder().first().documentsRead.size(), 2);
    }

    void theProfileSwitchesQuestionsOff()
    {
        clickOutline(u"Overview"_s);
        m_app->click("profile-evaluation");
        clickOutline(u"Features"_s);
        VERIFY_CONTAINS(m_app->text("position"), u"Feature engineering · 1 of 1");
    }

    void aTermOpensInPlace()
    {
        m_app->goToItem("robust-ml", "intervals");
        auto *question = shown<QLabel>(m_app->window.get(), "question");
        question->setFocus();
        m_app->press(Qt::Key_Tab);
        m_app->press(Qt::Key_Return);
        VERIFY_CONTAINS(m_app->text("term"), u"Confidence interval");
        m_app->press(Qt::Key_Escape);
        QVERIFY(!m_app->has("term"));
    }

    void aCommandsAnswerShowsAndAConflictIsSettled()
    {
        VERIFY_OK(m_app->workspace().flush());
        QCOMPARE(runCaveat({u"answer"_s, m_app->projectPath(), u"sepsis"_s, u"robust-ml"_s, u"data-source=no"_s}).err,
                 QString());
        // No event has been handled since, so the window has not heard of it.
        QTest::keyClick(m_app->window->focusWidget(), Qt::Key_Y);
        QTRY_VERIFY(m_app->has("conflict"));
        QCOMPARE(allShown(m_app->window.get(), "keepVersion").size(), 2);
        m_app->click("keepVersion");
        QVERIFY(!m_app->has("conflict"));
    }

    void theSampleShowsItsWorkedAnswerOnlyAfterOnesOwn()
    {
        m_app->trigger("actionSample");
        m_app->click("startRoute");
        m_app->goToItem("robust-ml", "patient-split");
        QVERIFY(!m_app->has("workedAnswer"));
        m_app->press(Qt::Key_N);
        VERIFY_CONTAINS(m_app->text("workedAnswer"), u"The worked example says: No");
        m_app->waitForSearch();
        m_app->screenshot("appraise");
    }
};

CAVEAT_TEST(TestAppraiseScreen)

} // namespace caveat::test

#include "TestAppraiseScreen.moc"
