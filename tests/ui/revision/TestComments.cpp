#include "core/appraisal/Comments.h"
#include "core/report/ReportKinds.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Appraisals.h"
#include "ui/reader/PageView.h"

#include <QTabBar>

namespace caveat::test {

class TestComments : public QObject
{
    Q_OBJECT

    std::unique_ptr<AppFixture> m_app;
    PaperId m_paper;

    PageView &view() const { return *shown<PageView>(m_app->window.get(), "pageView"); }
    QList<Remark> stored() const
    {
        return commentsOf(m_app->workspace().paper(m_paper), m_app->workspace().review(m_paper));
    }
    qsizetype marksIn(Ink ink) const
    {
        return std::ranges::count(view().highlights(PageView::Layer::Marks), ink, &Highlight::ink);
    }

    void write(const char *text) const
    {
        QCOMPARE(m_app->window->focusWidget()->objectName(), u"commentText");
        QTest::keyClicks(m_app->window->focusWidget(), QString::fromLatin1(text));
        m_app->press(Qt::Key_Tab);
    }

    void commentOnTheRegistry() const
    {
        m_app->selectWords(u"the registry of a university hospital"_s);
        m_app->click("addComment");
        write("Which hospital?");
    }

    void drag(QPoint from, QPoint to) const
    {
        QTest::mousePress(view().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view().viewport(), to);
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, to);
    }

private slots:
    void init()
    {
        m_app = std::make_unique<AppFixture>();
        m_paper = m_app->openPaper(u"Predicting sepsis"_s, smallStudy());
    }

    void cleanup() { m_app.reset(); }

    void aCommentIsNoPointUntilItIsMadeOne()
    {
        commentOnTheRegistry();
        QCOMPARE(stored().value(0).detail, u"Which hospital?");
        QCOMPARE(marksIn(Ink::Comment), 1);
        const Summary before = summaryOf(m_app->workspace(), m_paper);
        QVERIFY(before.flags.isEmpty() && before.strengths.isEmpty());

        choose(m_app->window.get(), "commentStanding", u"Major"_s);
        QCOMPARE(countAt(summaryOf(m_app->workspace(), m_paper).flags, Severity::Major), 1);
        m_app->restart();
        m_app->click("showComments");
        QCOMPARE(m_app->text("commentText"), u"Which hospital?");
        m_app->showScreen(u"Summary"_s);
        QTRY_VERIFY(m_app->allText().contains(u"Which hospital?"));
    }

    void marksAFigure()
    {
        commentOnTheRegistry();
        m_app->click("markArea");
        drag({420, 420}, {90, 240});
        write("The axes have no labels.");
        const Quote area = stored().value(1).quotes.value(0);
        QVERIFY(isArea(area));
        QCOMPARE(view().rectOf(area.boxes.first()).toRect(), QRect(90, 240, 330, 180));
        QCOMPARE(marksIn(Ink::Area), 1);
        choose(m_app->window.get(), "commentStanding", u"Major"_s);
        m_app->screenshot("comments");

        m_app->click("markArea");
        m_app->press(Qt::Key_Escape);
        drag({100, 450}, {300, 520});
        QCOMPARE(stored().size(), 2);
    }

    void goesIntoTheAnnotatedPdf()
    {
        commentOnTheRegistry();
        m_app->showScreen(u"Reports"_s);
        auto *kinds = shown<QTabBar>(m_app->window.get(), "reportKinds");
        QTest::mouseClick(kinds, Qt::LeftButton, {}, kinds->tabRect(int(ReportKind::Annotated)).center());
        const QString path = m_app->folder.filePath(u"marked.pdf"_s);
        m_app->dialogs.nextFiles = {path};
        m_app->click("saveReportAs");
        QTRY_VERIFY(m_app->has("openSaved"));
        QVERIFY(contentsOf(path).contains("Which hospital?"));
        m_app->screenshot("annotated-preview");
    }

    void removalCanBeUndone()
    {
        commentOnTheRegistry();
        m_app->click("removeComment");
        QVERIFY(stored().isEmpty());
        QCOMPARE(marksIn(Ink::Comment), 0);
        m_app->click("restoreComment");
        QCOMPARE(m_app->text("commentText"), u"Which hospital?");
        m_app->click("removeComment");
        m_app->click("closeComments");
        m_app->trigger("actionUndo");
        QCOMPARE(m_app->text("commentText"), u"Which hospital?");
    }
};

CAVEAT_TEST(TestComments)

} // namespace caveat::test

#include "TestComments.moc"
