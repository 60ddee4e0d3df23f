#include "core/appraisal/Team.h"
#include "core/base/Background.h"
#include "core/workspace/Revising.h"
#include "core/workspace/Sample.h"
#include "tests/core/stats/predictions/Patients.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Colleague.h"
#include "tests/support/Library.h"
#include "tests/support/Papers.h"
#include "tests/ui/shell/Audit.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/Header.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace caveat::test {

/// A tour of the program in the room that a 1366×768 screen leaves it. CTest runs it in each language, and at 200%.
/// Its pictures are those of the manual.
class TestEveryScreen : public QObject
{
    Q_OBJECT

    static constexpr QSize room{1366, 700};
    std::unique_ptr<AppFixture> m_app;
    PaperId m_sample;
    QStringList m_faults;

    QWidget *window() const { return m_app->window.get(); }

    void look(const QByteArray &name, QWidget *target = nullptr)
    {
        target = target ? target : window();
        // What one round of work finishes can start another.
        for (int round = 0; round < 4; ++round) {
            backgroundPool()->waitForDone();
            QTest::qWait(40);
        }
        // A long column is filled in over several turns.
        QStringList faults;
        std::ignore = QTest::qWaitFor([&] { return (faults = faultsIn(target)).isEmpty(); }, 5000);
        screenshot(target, name.constData());
        if (const QSize needed = target->size().expandedTo(target->minimumSizeHint()); needed.boundedTo(room) != needed)
            faults << u"needs %1×%2"_s.arg(needed.width()).arg(needed.height());
        for (const QString &fault : std::as_const(faults))
            m_faults << QString::fromLatin1(name) + ": "_L1 + fault;
    }

    void lookAtDialog(const char *name)
    {
        const QList<QDialog *> dialogs = window()->findChildren<QDialog *>();
        const auto open = std::ranges::find_if(dialogs, &QDialog::isVisible);
        QVERIFY(open != dialogs.end());
        look(name, *open);
        (*open)->close();
    }

    void clickTab(const char *bar, int tab) const
    {
        auto *tabs = shown<QTabBar>(window(), bar);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        QCOMPARE(tabs->currentIndex(), tab);
    }

    void lookAtEachTab(const char *bar, const QByteArray &name)
    {
        for (int tab = 0; tab < shown<QTabBar>(window(), bar)->count(); ++tab) {
            clickTab(bar, tab);
            look(name + '-' + QByteArray::number(tab + 1));
        }
    }

    void show(Screen screen) const { clickTab("screens", static_cast<int>(screen)); }

    /// The worked example's answers, of which every `dissent`-th is changed.
    void appraiseAs(const Reviewer &reviewer, const QStringList &checklists, int dissent = 1000) const
    {
        const Paper sample = m_app->workspace().paper(m_sample);
        QList<ChecklistPtr> used;
        for (const QString &id : checklists)
            used << builtIn(id);
        Edit step = beginning(sample, {reviewer.id}, used);
        for (Answer answer : sample.answers.inOrder()) {
            AppraisalId &appraisal = answer.id.appraisal;
            if (appraisal.review.reviewer != workedExample().id || !checklists.contains(appraisal.checklist.text))
                continue;
            appraisal.review.reviewer = reviewer.id;
            if (step.changes.size() % dissent == 0)
                answer = {answer.id, {u"partly"_s}};
            step.changes.append({m_sample, answer});
        }
        step.changes.append({m_sample, Verdict{{reviewer.id}, sample.verdicts.inOrder().first().text}});
        m_app->workspace().record(step, reviewer);
    }

    void openSample()
    {
        m_app->trigger("actionSample");
        m_sample = m_app->workspace().papers().first();
        QTRY_VERIFY_WITH_TIMEOUT(m_app->has("openFoundCheck"), 60'000);
    }

private slots:
    void init()
    {
        m_faults.clear();
        m_app = std::make_unique<AppFixture>();
        window()->resize(room);
    }

    void cleanup()
    {
        m_app.reset();
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join(u'\n')));
    }

    void theAuditSeesFaults()
    {
        QWidget bad;
        (new QLabel(u"A label that has no room"_s, &bad))->resize(20, 20);
        (new QComboBox(&bad))->setFocusPolicy(Qt::NoFocus);
        bad.show();
        QCOMPARE(faultsIn(&bad).size(), 3);
    }

    void ofAClinician()
    {
        look("welcome");
        openSample();
        look("overview");
        m_app->click("otherChecklist");
        look("checklists");
        m_app->click("start-probast-ai");
        look("checklist");
        m_app->workspace().undoStack().undo();
        appraiseAs(m_app->workspace().user(), {u"robust-ml"_s, u"prime"_s});
        m_app->workspace().setBookmark({m_sample, {u"robust-ml"_s}, {u"calibration"_s}});
        m_app->restart();
        window()->resize(room);
        QTRY_VERIFY(m_app->has("question"));
        look("question");
        setColorScheme(ColorScheme::Dark);
        look("question-dark");
        show(Screen::Summary);
        look("summary-dark");
        setColorScheme(ColorScheme::Light);
        look("summary");
        m_app->trigger("actionShortcuts");
        lookAtDialog("shortcuts");
        m_app->trigger("actionBackups");
        lookAtDialog("backups");
        m_app->trigger("actionGlossary");
        look("glossary", shown(window(), "glossarySearch")->window());
    }

    void ofNumbers()
    {
        openSample();
        m_app->click("openFoundCheck");
        const QList<QStringList> typed{{},
                                       {u"tp=90"_s, u"fp=160"_s, u"fn=14"_s, u"tn=736"_s},
                                       {u"parameters=24"_s, u"prevalence=10%"_s, u"patients=1000"_s}};
        auto *tools = shown<QListWidget>(window(), "numbersTools");
        for (int tool = 0; tool < tools->count(); ++tool) {
            if (tool > 0)
                QTest::mouseClick(tools->viewport(), Qt::LeftButton, {},
                                  tools->visualItemRect(tools->item(tool)).center());
            for (const QString &field : typed.value(tool))
                m_app->type(qPrintable(field.section(u'=', 0, 0)), field.section(u'=', 1));
            if (m_app->has("openPredictions")) {
                QRandomGenerator random(3);
                m_app->dialogs.nextFiles = {
                    written(m_app->folder.filePath(u"risks.csv"_s),
                            csvOf(randomPatients(random, 600, 1'000'000), "outcome,baseline,new"))};
                m_app->click("openPredictions");
                QTRY_VERIFY(m_app->has("predictionTabs"));
            }
            look("numbers-" + QByteArray::number(tool + 1));
        }
    }

    void ofAJournalClub()
    {
        openSample();
        appraiseAs(m_app->workspace().user(), {u"quick"_s});
        for (int member = 2; member < 6; ++member)
            appraiseAs(person(u"Reviewer %1"_s.arg(member)), {u"quick"_s}, member);
        m_app->trigger("actionShare");
        lookAtDialog("share");
        show(Screen::Compare);
        lookAtEachTab("compareTabs", "compare");

        m_app->click("present");
        QWidget *slides = shown(window(), "presentation");
        slides->showNormal();
        slides->resize(room);
        for (int slide = 1; slide <= 3; ++slide) {
            look("present-" + QByteArray::number(slide), slides);
            click(slides, "slideNext");
        }
        slides->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(slides));
        press(slides, Qt::Key_End);
        look("present-end", slides);
    }

    void ofAReviewTeam()
    {
        QByteArray search;
        for (int i = 1; i <= 60; ++i)
            search +=
                risRecord({u"Fictional study %1: machine learning to predict readmission in heart failure"_s.arg(i),
                           {u"Study %1, A"_s.arg(i)},
                           2016 + i % 7});
        importFiles(m_app->workspace(), {written(m_app->folder.filePath(u"search.ris"_s), search)});
        QRandomGenerator random(3);
        for (const PaperId &paper : m_app->workspace().papers())
            storeAnswers(m_app->workspace(), m_app->workspace().user(), paper, "probast",
                         randomAnswers("probast", random));
        QTest::keyClick(shown(window(), "papers"), Qt::Key_Down);
        look("library");
        m_app->click("acrossPapers");
        QTRY_VERIFY(m_app->has("figure"));
        auto *figures = shown<QListWidget>(window(), "acrossFigure");
        for (int figure = 1; figure <= figures->count(); ++figure) {
            look("across-" + QByteArray::number(figure));
            QTest::keyClick(figures, Qt::Key_Down);
        }
    }

    void ofAnEditor()
    {
        openSample();
        m_app->click("showComments");
        look("comments");
        appraiseAs(m_app->workspace().user(), {u"quick"_s});
        show(Screen::Library);
        m_app->click("triage");
        look("triage");
        show(Screen::Reports);
        lookAtEachTab("reportKinds", "reports");
        VERIFY_OK(attachRevision(m_app->workspace(), m_sample, sourceFile(paperPdf(u"Revised"_s, smallStudy()))));
        show(Screen::Revision);
        look("revision");
    }
};

CAVEAT_TEST(TestEveryScreen)

} // namespace caveat::test

#include "TestEveryScreen.moc"
