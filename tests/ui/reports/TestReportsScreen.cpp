#include "core/document/Pages.h"
#include "tests/core/report/ReportFixture.h"
#include "tests/support/AppFixture.h"
#include "ui/reports/ReportPreview.h"

#include <QClipboard>
#include <QListWidget>
#include <QTabBar>

namespace caveat::test {

class TestReportsScreen : public QObject
{
    Q_OBJECT

    std::unique_ptr<AppFixture> m_app;

    QWidget *window() const { return m_app->window.get(); }
    QString preview() const { return pdfText(shown<ReportPreview>(window(), "reportPreview")->pdf()); }

    void answer(const char *item, Qt::Key key) const
    {
        m_app->showScreen(u"Appraise"_s);
        m_app->goToItem("quick", item);
        m_app->press(key);
        m_app->showScreen(u"Reports"_s);
    }

    void choosePart(const QString &words) const
    {
        auto *list = shown<QListWidget>(window(), "refereeParts");
        const QListWidgetItem *item = list->findItems(words, Qt::MatchContains).value(0);
        QVERIFY2(item, qPrintable(words));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

    void chooseKind(ReportKind kind) const
    {
        auto *tabs = shown<QTabBar>(window(), "reportKinds");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(kind)).center());
    }

private slots:
    void init()
    {
        m_app = std::make_unique<AppFixture>();
        m_app->openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        m_app->beginChecklist("quick");
        answer("1", Qt::Key_N);
        answer("2", Qt::Key_N);
        QTRY_VERIFY(preview().contains("2. The outcome is poorly"_L1));
    }

    void cleanup() { m_app.reset(); }

    void printsTheReportThatIsShown()
    {
        const QString printed = m_app->folder.filePath(u"printed.pdf"_s);
        m_app->dialogs.nextFiles = {printed};
        m_app->trigger("actionPrint");
        QTRY_VERIFY_WITH_TIMEOUT(m_app->text("reportsMessage").contains(u"Sent to the printer"), 60'000);

        Pages paper = Pages::open({.bytes = contentsOf(printed)}).value();
        Pages screen = Pages::open({.bytes = shown<ReportPreview>(window(), "reportPreview")->pdf()}).value();
        QCOMPARE(paper.sizes().size(), screen.sizes().size());
        const auto ink = [](Pages &pages) {
            const QImage page = pages.render({0, {595, 842}, {0, 0, 595, 842}}).value();
            return 255
                   - page.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).lightness();
        };
        QVERIFY(ink(screen) > 2);
        QVERIFY(std::abs(ink(paper) - ink(screen)) <= 2);
    }

    void rewordingShowsInThePreviewAndIsKept()
    {
        choosePart(u"The outcome"_s);
        m_app->type("pointRequest", u"Please define <sepsis>."_s);
        choosePart(u"Summary"_s);
        m_app->type("refereeText", u"A ward study."_s);
        QTRY_VERIFY(preview().contains("A ward study."_L1));
        VERIFY_CONTAINS(preview(), u"Please define <sepsis>.");

        m_app->type("refereeText", u"Typed last."_s);
        m_app->restart();
        m_app->showScreen(u"Reports"_s);
        QCOMPARE(m_app->text("refereeText"), u"Typed last."_s);
        choosePart(u"The outcome"_s);
        QCOMPARE(m_app->text("pointRequest"), u"Please define <sepsis>."_s);
        m_app->click("resetPoint");
        VERIFY_CONTAINS(m_app->text("pointRequest"), u"Please define the outcome");
    }

    void pointsAreMovedDroppedAndUndone()
    {
        choosePart(u"The outcome"_s);
        m_app->click("movePointUp");
        QTRY_VERIFY(preview().contains("1. The outcome is poorly"_L1));
        m_app->click("dropPoint");
        QTRY_VERIFY(preview().contains("1. The source or suitability"_L1));
        QVERIFY(!preview().contains("The outcome is poorly"_L1));

        m_app->showScreen(u"Summary"_s);
        m_app->press(QKeySequence::Undo);
        QTRY_VERIFY(preview().contains("1. The outcome is poorly"_L1));
    }

    void aRewordedPointOutlivesItsFlag()
    {
        choosePart(u"The outcome"_s);
        m_app->type("pointHeading", u"What is sepsis?"_s);
        answer("2", Qt::Key_Y);
        VERIFY_CONTAINS(m_app->text("reportCautions"), u"Left out until you keep or drop");
        QTRY_VERIFY(preview().contains("1. The source or suitability"_L1));
        QVERIFY(!preview().contains("What is sepsis?"_L1));

        choosePart(u"Keep or drop? What is sepsis?"_s);
        m_app->screenshot("reports-undecided");
        m_app->click("keepPoint");
        QTRY_VERIFY(preview().contains("2. What is sepsis?"_L1));
        QVERIFY(!m_app->has("reportCautions"));
    }

    void savesAndCopiesWhatIsChosen()
    {
        chooseKind(ReportKind::Confidential);
        m_app->type("confidentialComments", u"Not for them."_s);
        QTRY_VERIFY(preview().contains("Not for them."_L1));

        chooseKind(ReportKind::Referee);
        m_app->type("reviewerName", u"Ada Byron"_s);
        m_app->click("copyReport");
        QTRY_VERIFY(m_app->text("reportsMessage").contains("Copied"_L1));
        const QString copied = QGuiApplication::clipboard()->text();
        VERIFY_CONTAINS(copied, u"2. The outcome is poorly");
        QVERIFY(!copied.contains("Not for them"_L1) && !copied.contains("Byron"_L1));

        m_app->click("signReport");
        choose(window(), "reportPaperSize", u"Letter"_s);
        const QString path = m_app->folder.filePath(u"letter.docx"_s);
        m_app->dialogs.nextFiles = {path};
        m_app->click("saveReportAs");
        QTRY_VERIFY(m_app->text("reportsMessage").contains("Saved as"_L1));
        const QString body = partOfWordFile(contentsOf(path), u"word/document.xml"_s);
        VERIFY_CONTAINS(body, u"Ada Byron");
        VERIFY_CONTAINS(body, u"w:h=\"15840\"");
    }

    void everyKindHasAPreview()
    {
        for (const ReportKind kind : {ReportKind::Handout, ReportKind::Checklist}) {
            chooseKind(kind);
            QTRY_VERIFY(preview().startsWith(describe(kind).name));
            QVERIFY(!m_app->has("refereeParts"));
        }
        chooseKind(ReportKind::Appraisal);
        QTRY_VERIFY(preview().startsWith("Critical appraisal"_L1));
    }
};

CAVEAT_TEST(TestReportsScreen)

} // namespace caveat::test

#include "TestReportsScreen.moc"
