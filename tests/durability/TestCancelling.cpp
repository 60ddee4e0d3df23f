#include "core/base/Background.h"
#include "core/store/Backups.h"
#include "core/workspace/Exporting.h"
#include "tests/support/Colleague.h"
#include "tests/ui/library/LibraryApp.h"

#include <QDialog>
#include <QProgressBar>
#include <QTimer>

namespace caveat::test {

class TestCancelling : public QObject
{
    Q_OBJECT

    enum class Job { Csv, Xlsx, Json, Ris, Share, Copy, Restore, Merge, Erase };

    static void addAnsweredPapers(Workspace &workspace, const QDir &folder, int count)
    {
        importFiles(workspace, {written(folder.filePath(u"search.ris"_s), madeUpExport(count))});
        for (const PaperId &paper : workspace.papers())
            storeAnswers(workspace, workspace.user(), paper, "quick", u"1=yes 2=no 3=partly"_s);
        VERIFY_OK(workspace.flush());
    }

    static QMap<QString, QByteArray> filesIn(const QDir &folder)
    {
        QMap<QString, QByteArray> files;
        for (const QString &name : folder.entryList(QDir::Files | QDir::Hidden))
            files.insert(name, contentsOf(folder.filePath(name)));
        return files;
    }

    template <typename T>
    static QFuture<bool> succeeds(QFuture<Expected<T>> work)
    {
        return work.then([](const Expected<T> &outcome) { return outcome.has_value(); });
    }

    QFuture<bool> begin(Job job, Workspace &workspace, const QDir &folder, const Operation &operation) const
    {
        const QString copy = folder.filePath(u"out.caveat"_s);
        const auto exportAs = [&](const QString &name, ExportKind kind = ExportKind::Answers) {
            return succeeds(inBackground(exportPapers, Snapshot(workspace, workspace.papers()),
                                         ExportRequest{folder.filePath(name), kind}, operation));
        };
        switch (job) {
        case Job::Csv:
            return exportAs(u"earlier.csv"_s);
        case Job::Xlsx:
            return exportAs(u"out.xlsx"_s);
        case Job::Json:
            return exportAs(u"out.json"_s);
        case Job::Ris:
            return exportAs(u"out.ris"_s, ExportKind::References);
        case Job::Share:
            return succeeds(workspace.share(copy, {workspace.papers()}, operation));
        case Job::Copy:
            return succeeds(workspace.saveCopy(copy, operation));
        case Job::Restore: {
            const Backups backups(m_project);
            return succeeds(inBackground(&Backups::restore, backups, backups.list().first(), copy, operation));
        }
        case Job::Merge:
            return succeeds(workspace.merge({m_returned}, {}, operation));
        case Job::Erase:
            break;
        }
        return succeeds(workspace.erasePapers(workspace.papers(), operation));
    }

    /// While one lives, work on the project stands still.
    struct Lock : Database
    {
        explicit Lock(const QString &project) : Database(project) { execute(u"BEGIN EXCLUSIVE"_s); }
    };

    QTemporaryDir m_folder;
    const QString m_project = m_folder.filePath(u"p.caveat"_s);
    const QString m_returned = m_folder.filePath(u"returned.caveat"_s);
    const Reviewer m_user = person(u"Ana"_s);

private slots:
    void initTestCase()
    {
        addAnsweredPapers(*Colleague(m_project, m_user), m_folder.path(), 160);
        addAnsweredPapers(*Colleague(m_returned, person(u"Ben"_s)), m_folder.path(), 160);
        VERIFY_OK(Backups(m_project).update(QDateTime::currentDateTime()));
    }

    void cleanup() { backgroundPool()->waitForDone(); }

    void cancellingAndCommittingExcludeEachOther()
    {
        const Operation first;
        QVERIFY(first.stage(0.5, 1).cancel());
        QVERIFY(!first.commit() && !first.reach(1, 2));
        const Operation second;
        QVERIFY(second.commit() && !second.canCancel() && !second.cancel());
        QVERIFY(second.stage(0.5, 1).stage(0, 0.5).reach(1, 2));
        QCOMPARE(second.share(), 0.625);
    }

    void workIsDoneWholeOrLeavesNothing_data()
    {
        QTest::addColumn<int>("job");
        int job = 0;
        for (const char *name : {"csv", "xlsx", "json", "ris", "share", "copy", "restore", "merge", "erase"})
            QTest::newRow(name) << job++;
    }

    void workIsDoneWholeOrLeavesNothing()
    {
        QFETCH(int, job);
        constexpr double never = 2;
        for (const double cancelAt : {0.0, 0.2, 0.5, 0.9, never}) {
            const QTemporaryDir folder;
            written(folder.filePath(u"earlier.csv"_s), "an earlier export");
            Colleague user(copied(m_project, folder.filePath(u"p.caveat"_s)), m_user);
            const QMap<QString, QByteArray> before = filesIn(folder.path());

            const Operation operation;
            bool cancelled = cancelAt == 0 && operation.cancel();
            const QFuture<bool> work = begin(static_cast<Job>(job), *user, folder.path(), operation);
            for (double seen = 0; !work.isFinished(); QThread::usleep(50)) {
                const double share = operation.share();
                QVERIFY(cancelled || std::exchange(seen, share) <= share + 1e-9);
                cancelled = cancelled || (share >= cancelAt && operation.cancel());
            }
            QCOMPARE(work.result(), !cancelled);
            QCOMPARE(filesIn(folder.path()) == before, cancelled);
            QVERIFY(cancelled || operation.share() > 0.25);
        }
    }

    void anExportAndACopyAreCancelledInTheirBanners()
    {
        LibraryApp app;
        addAnsweredPapers(app.workspace(), app.folder.path(), 300);
        app.restart();
        const LibraryIndex *index = app.window->findChild<LibraryIndex *>();
        QTRY_COMPARE(index->papersToRead(), 0);
        const QTemporaryDir out;
        for (const auto &[action, banner] :
             {std::pair("actionExport", "libraryMessage"), {"actionSaveCopy", "message"}}) {
            app.dialogs.nextFiles = {out.filePath(u"out.csv"_s)};
            const Lock lock(app.projectPath());
            app.trigger(action);
            QVERIFY(shown(app.window.get(), banner)->findChild<QProgressBar *>()->isVisible());
            app.screenshot(action);
            app.click("cancelOperation");
            VERIFY_CONTAINS(app.text(banner), u"Cancelled. Nothing was changed.");
        }
        backgroundPool()->waitForDone();
        app.window.reset();
        QCOMPARE(filesIn(out.path()).keys(), QStringList());
    }

    void aMergeIsCancelledInItsDialog()
    {
        LibraryApp app;
        addAnsweredPapers(app.workspace(), app.folder.path(), 1);
        app.dialogs.nextFiles = {m_returned};
        app.trigger("actionMerge");
        QTRY_VERIFY(shown(app.window.get(), "workStart")->isEnabled());
        {
            const Lock lock(app.projectPath());
            app.click("workStart");
            screenshot(shown(app.window.get(), "mergeDialog"), "merging");
            app.click("workCancel");
            QVERIFY(!app.has("mergeDialog"));
        }
        storeAnswers(app.workspace(), app.workspace().user(), app.workspace().papers().first(), "quick", u"4=no"_s);
        VERIFY_OK(app.workspace().flush());
        QCoreApplication::processEvents();
        QVERIFY(app.workspace().undoStack().canUndo());
        app.restart();
        QCOMPARE(app.workspace().papers().size(), 1);
    }

    void openingAProjectThatDoesNotAnswerCanBeCancelled()
    {
        LibraryApp app;
        const Lock lock(m_project);
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (app.has("waitDialog")) {
                screenshot(shown(app.window.get(), "waitDialog"), "waiting");
                app.click("waitCancel");
            }
        });
        user.start(20);
        app.window->openFiles({m_project});
        VERIFY_CONTAINS(app.text("message"), u"Cancelled.");
        QCOMPARE(app.workspace().path(), app.projectPath());
    }
};

CAVEAT_TEST(TestCancelling)

} // namespace caveat::test

#include "TestCancelling.moc"
