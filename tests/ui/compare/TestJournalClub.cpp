#include "core/appraisal/Team.h"
#include "core/workspace/Sample.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Colleague.h"
#include "ui/shell/Appearance.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QJsonArray>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

using namespace caveat;
using namespace caveat::test;

class TestJournalClub : public QObject
{
    Q_OBJECT

    static QString shareBlind(AppFixture &app)
    {
        app.trigger("actionShare");
        app.dialogs.nextFiles = {app.folder.filePath(u"blind.caveat"_s)};
        screenshot(shown(app.window.get(), "shareDialog"), "share");
        app.click("workStart");
        return QTest::qWaitFor([&] { return !app.has("shareDialog"); }) ? app.folder.filePath(u"blind.caveat"_s)
                                                                        : QString();
    }

    static void merge(AppFixture &app, const QStringList &files)
    {
        app.dialogs.nextFiles = files;
        app.trigger("actionMerge");
        QTRY_VERIFY(shown(app.window.get(), "workStart")->isEnabled());
        screenshot(shown(app.window.get(), "mergeDialog"), "merge");
        app.click("workStart");
        QTRY_VERIFY(!app.has("mergeDialog"));
        activate(app.window.get());
    }

    static void activate(QWidget *window)
    {
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window));
    }

    static QWidget *present(AppFixture &app)
    {
        app.click("present");
        QWidget *slides = shown(app.window.get(), "presentation");
        slides->showNormal();
        slides->resize(1366, 768);
        activate(slides);
        return slides;
    }

    static void showTab(AppFixture &app, int tab)
    {
        auto *tabs = shown<QTabBar>(app.window.get(), "compareTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }

    /// In a window of their own, with a key for each question.
    static QString answerInWindow(const QString &path, const Reviewer &reviewer, const QString &keys)
    {
        ScriptedDialogs dialogs;
        MainWindow window(Workspace::open(path, reviewer, IfMissing::Fail).value(), dialogs);
        window.resume();
        window.show();
        activate(&window);
        click(&window, "startTeamChecklist");
        for (const QChar key : keys) {
            press(&window, QKeySequence(QString(key)));
            press(&window, Qt::Key_Right);
        }
        window.close();
        return path;
    }

    static QString agreedOn(AppFixture &app, qsizetype item)
    {
        const Paper &paper = app.workspace().paper(app.workspace().papers().first());
        return paper.answers.valueOr(Colleague::answerId(consensusReviewer().id, item)).value.text;
    }

    /// Eight people who mostly follow the sample's worked example.
    static QStringList eightReturns(AppFixture &app, const QString &checklist)
    {
        const Paper sample = app.workspace().paper(app.workspace().papers().first());
        const QString blind = shareBlind(app);
        QStringList files;
        for (const QString &name :
             u"Amara Okafor,Ben Whitlock,Chen Wei,Dolores Ruiz,Ewan MacLeod,Fatima Al-Sayed,Sam,Sam"_s.split(u',')) {
            const qsizetype who = files.size();
            Colleague member(copied(blind, app.folder.filePath(u"%1.caveat"_s.arg(who))), person(name));
            Edit step = beginning(member.paper(), {member->user().id}, {builtIn(checklist)});
            qsizetype index = 0;
            for (const Item &item : builtIn(checklist)->items) {
                Answer answer = sample.answers.valueOr({{{workedExample().id}, {checklist}}, item.id});
                answer.id.appraisal.review.reviewer = member->user().id;
                ++index;
                const bool differs = index % 2 == 1 && (who * 5 + index) % 8 < 1 + index % 4;
                if (differs || answer.value.isNull())
                    answer = {answer.id, item.options.at((differs ? who : 0) % item.options.size()).id};
                answer.note = who % 4 == 0 ? answer.note : differs ? u"I read the methods differently."_s : QString();
                answer.privateNote = index == 1 ? u"PRIVATE"_s : QString();
                step.changes.append({sample.id, answer});
            }
            member->edit(step);
            files << member.file();
        }
        return files;
    }

private slots:
    void threeReviewersGoFromShareToConsensus()
    {
        AppFixture app;
        const PaperId paper = app.openPaper(u"Sepsis from vital signs"_s, smallStudy());
        app.beginChecklist("quick");
        app.press(Qt::Key_Y);
        app.showScreen(u"Compare"_s);
        VERIFY_CONTAINS(app.allText(), u"Read this paper with colleagues"_s);
        app.screenshot("compare-invitation");

        const QString blind = shareBlind(app);
        const QString rest(builtIn()->items.size() - 3, u'Y');
        const Reviewer ben = person(u"Ben"_s);
        merge(app, {answerInWindow(copied(blind, app.folder.filePath(u"ben.caveat"_s)), ben, u"YNN"_s + rest),
                    answerInWindow(copied(blind, app.folder.filePath(u"cara.caveat"_s)), person(u"Cara"_s),
                                   u"YYN"_s + rest)});
        VERIFY_CONTAINS(app.allText(), u"answers from Ben and Cara"_s);
        QVERIFY(!app.has("votes") && !app.has("present"));
        app.screenshot("compare-hidden");

        app.click("appraiseMine");
        for (const QChar key : u"NY"_s + rest) {
            app.press(Qt::Key_Right);
            app.press(QKeySequence(QString(key)));
        }
        app.showScreen(u"Compare"_s);
        VERIFY_CONTAINS(app.text("compareHeadline"), u"differ on 2 of"_s);
        const auto answersBefore = app.workspace().paper(paper).answers.inOrder();

        QWidget *slides = present(app);
        press(slides, Qt::Key_Space);
        press(slides, Qt::Key_1);
        QVERIFY(!visibleText(slides).contains(u": 2 vote") && agreedOn(app, 0).isEmpty());
        for (int item = 0; item < 2; ++item) {
            press(slides, Qt::Key_Space);
            VERIFY_CONTAINS(visibleText(slides), u"No: 2 vote"_s);
            click(slides, "agree-no");
            press(slides, Qt::Key_Space);
        }
        VERIFY_CONTAINS(visibleText(slides), builtIn()->items.at(2).flag);
        type(slides, "groupVerdict", u"Not ready for the ward"_s);
        click(slides, "slideNext");
        activate(app.window.get());

        QCOMPARE(QStringList({agreedOn(app, 0), agreedOn(app, 1), agreedOn(app, 2)}).join(u' '), u"yes no no"_s);
        VERIFY_CONTAINS(app.text("compareStatus"), u"Consensus reached on every item"_s);
        for (const Answer &answer : answersBefore)
            QVERIFY(app.workspace().paper(paper).answers.valueOr(answer.id) == answer);
        app.click("consensusSummary");
        QCOMPARE(shown<QComboBox>(app.window.get(), "summaryReviewer")->currentText(), u"Consensus"_s);
        QCOMPARE(shown(app.window.get(), "verdict")->property("plainText").toString(), u"Not ready for the ward"_s);
        VERIFY_OK(app.workspace().flush());
        const Run run = runCaveat(
            {u"summary"_s, app.projectPath(), u"sepsis"_s, u"quick"_s, u"--json"_s, u"--reviewer=consensus"_s});
        QCOMPARE(run.json()[u"flags"].toArray().size(), 2);
    }

    void aChairWithNoAppraisalCanLook_data()
    {
        QTest::addColumn<QString>("checklist");
        QTest::newRow("radar") << u"robust-ml"_s;
        QTest::newRow("bars") << u"probast"_s;
    }
    void aChairWithNoAppraisalCanLook()
    {
        QFETCH(QString, checklist);
        const auto picture = [&](QWidget *widget, const char *name) {
            screenshot(widget, QByteArray(checklist.toLatin1() + '-' + name).constData());
        };
        AppFixture app;
        setColorScheme(checklist == "probast"_L1 ? ColorScheme::Dark : ColorScheme::Light);
        const auto restore = qScopeGuard([] { setColorScheme(ColorScheme::System); });
        addSample(app.workspace());
        app.workspace().setBookmark({app.workspace().papers().first()});
        app.window->resume();
        merge(app, eightReturns(app, checklist));
        app.click("look");
        const QAbstractItemModel *votes = shown<QTableView>(app.window.get(), "votes")->model();
        QVERIFY(votes->headerData(7, Qt::Horizontal) != votes->headerData(8, Qt::Horizontal));
        shown(app.window.get(), "votes")->setFocus();
        app.press(Qt::Key_2);
        VERIFY_CONTAINS(app.text("compareStatus"), u"Consensus reached on"_s);
        app.type("consensusNote", u"See table 2"_s);
        picture(app.window.get(), "answers");

        showTab(app, 1);
        const QString reading = app.text("agreementReading");
        VERIFY_CONTAINS(reading, u"Allowing for chance"_s);
        picture(app.window.get(), "agreement");
        choose(app.window.get(), "agreementScope", u"All papers"_s);
        QTRY_COMPARE(app.text("agreementReading"), reading);
        app.dialogs.nextFiles = {app.folder.filePath(u"agreement.csv"_s)};
        app.click("saveAgreement");
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(app.folder.filePath(u"agreement.csv"_s))), u"\noverall,"_s);
        showTab(app, 2);
        picture(app.window.get(), "charts");

        QWidget *slides = present(app);
        picture(slides, "slide-title");
        press(slides, Qt::Key_Space);
        QVERIFY(!visibleText(slides).contains(u"differently"));
        picture(slides, "slide-hidden");
        press(slides, Qt::Key_Space);
        picture(slides, "slide-revealed");
        VERIFY_CONTAINS(visibleText(slides), u"differently"_s);
        press(slides, Qt::Key_H);
        for (const Reviewer &reviewer : app.workspace().reviewers().mid(1))
            QVERIFY(!visibleText(slides).contains(reviewer.name + u" ("_s));
        press(slides, Qt::Key_End);
        QCOMPARE(allShown(slides, "groupVerdict").size(), 1);
        picture(slides, "slide-findings");
        press(slides, Qt::Key_Escape);
        QVERIFY(!app.has("presentation"));
    }

    void aConflictIsSettledByChoosing()
    {
        AppFixture app;
        const PaperId paper = app.openPaper(u"Sepsis"_s, smallStudy());
        app.beginChecklist("quick");
        app.press(Qt::Key_Y);
        Colleague laptop(shareBlind(app), app.workspace().user());
        laptop.answer(0, u"no"_s, u"On the train"_s);
        merge(app, {laptop.file()});
        app.screenshot("compare-conflict");
        QCOMPARE(allShown(app.window.get(), "keepVersion").size(), 2);
        app.click("keepVersion");
        QVERIFY(app.workspace().paper(paper).conflicts.empty());
        QCOMPARE(app.answer("quick", qPrintable(builtIn()->items.first().id.text)).note, u"On the train"_s);
    }

    void choosingAReviewerInTheSummaryIsChoosingToLook()
    {
        AppFixture app;
        app.openPaper(u"Sepsis"_s, smallStudy());
        Colleague ben(shareBlind(app), person(u"Ben"_s));
        ben.answer(0, u"no"_s);
        merge(app, {ben.file()});
        QVERIFY(app.has("look"));
        app.showScreen(u"Summary"_s);
        QVERIFY(!app.allText().contains(builtIn()->items.first().flag));
        choose(app.window.get(), "summaryReviewer", u"Ben"_s);
        app.showScreen(u"Compare"_s);
        QVERIFY(app.has("votes"));
    }

    void aBadFileIsNamedAndCannotBeMerged()
    {
        AppFixture app;
        app.dialogs.nextFiles = {written(app.folder.filePath(u"letter.caveat"_s), "Dear all")};
        app.trigger("actionMerge");
        QTRY_VERIFY(app.text("workFailure").contains(u"letter.caveat is not a Caveat project"));
        QVERIFY(!shown(app.window.get(), "workStart")->isEnabled());
    }
};

CAVEAT_TEST(TestJournalClub)
#include "TestJournalClub.moc"
