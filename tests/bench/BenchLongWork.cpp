#include "core/base/Allocator.h"
#include "core/base/Background.h"
#include "core/store/Backups.h"
#include "tests/bench/LargeProjects.h"
#include "tests/support/NestedForms.h"
#include "ui/reader/PageLoader.h"

#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>

namespace caveat::test {

/// Work on a whole project, through the window: how long it takes, and how long the window ever stands still.
class BenchLongWork : public QObject
{
    Q_OBJECT

    /// Unlike `AppFixture::has`, this runs no events, which would escape the timing.
    static bool isShown(const LibraryApp &app, const char *name)
    {
        return std::ranges::any_of(app.window->findChildren<QWidget *>(QLatin1StringView(name)), &QWidget::isVisible);
    }

    static void openCopy(LibraryApp &app)
    {
        QFETCH_GLOBAL(int, papers);
        LargeProjects::open(app, copied(LargeProjects::path(papers), app.folder.filePath(u"copy.caveat"_s)));
        const Backups backups(app.workspace().path());
        QVERIFY(QTest::qWaitFor([&] { return !backups.list().isEmpty(); }, 60'000));
    }

    static void untilIndexed(const char *what, LibraryApp &app, const std::function<void()> &start)
    {
        const LibraryIndex *index = app.window->findChild<LibraryIndex *>();
        reportWait(what, start, [&] { return !app.workspace().hasUnsaved() && index->papersToRead() == 0; });
    }

    static void inDialog(const char *what, LibraryApp &app)
    {
        const QPointer<QWidget> dialog = shown(app.window.get(), "workStart")->window();
        reportWait(what, [&] { app.click("workStart"); }, [&] { return !dialog || dialog->isHidden(); });
        app.window->activateWindow();
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("papers");
        QTest::newRow("10 papers") << 10;
        QTest::newRow("5,000 papers") << 5000;
    }

    void initTestCase()
    {
        SKIP_WITHOUT_SHARED();
        tuneAllocator();
    }

    void reading()
    {
        LibraryApp app;
        openCopy(app);
        for (const auto &[action, name] :
             {std::pair("actionExport", "answers.csv"), {"actionSaveCopy", "saved.caveat"}}) {
            const QString path = app.folder.filePath(QLatin1StringView(name));
            app.dialogs.nextFiles = {path};
            reportWait(
                name, [&app, trigger = action] { app.trigger(trigger); }, [&] { return QFileInfo::exists(path); });
            QFile::remove(path);
        }

        reportWait("Across papers", [&] { app.click("acrossPapers"); }, [&] { return isShown(app, "figure"); });
        QScrollBar *bar = shown<QScrollArea>(app.window.get(), "acrossCanvas")->verticalScrollBar();
        QWidget *figures = shown(app.window.get(), "acrossFigure");
        QList<double> scrolls;
        QList<double> switches;
        for (int i = 0; i < 100; ++i)
            scrolls << frame([&] { bar->setValue(i * 90); });
        for (int i = 0; i < 24; ++i)
            switches << frame([&] { QTest::keyClick(figures, i % 6 < 3 ? Qt::Key_Down : Qt::Key_Up); });
        qInfo("Memory with the figures shown: %.0f MB", megabytesOf("VmRSS"));
        report("Scrolling the traffic lights", scrolls);
        report("Switching figures", switches);
        reportWait(
            "Back to the library", [&] { app.click("backToLibrary"); },
            [] { return backgroundPool()->activeThreadCount() == 0; });
        qInfo("Memory then: %.0f MB", megabytesOf("VmRSS"));

        reportWait(
            "Triage", [&] { app.click("triage"); },
            [&] { return app.window->findChild<QWidget *>(u"exportTriage"_s)->isEnabled(); });
    }

    void changing()
    {
        LibraryApp app;
        openCopy(app);
        QTest::keyClick(app.table(), Qt::Key_A, Qt::ControlModifier);
        app.type("newTag", u"included"_s);
        QWidget *field = shown(app.window.get(), "newTag");
        untilIndexed("Tagging every paper", app, [&] { QTest::keyClick(field, Qt::Key_Return); });
        untilIndexed("Undoing that", app, [&] { app.trigger("actionUndo"); });

        app.showScreen(u"Library"_s);
        const QString shared = app.folder.filePath(u"shared.caveat"_s);
        app.dialogs.nextFiles = {shared};
        reportWait("The dialog for sharing", [&] { app.trigger("actionShare"); }, [] { return true; });
        app.click("shareAll");
        app.click("shareBlind");
        inDialog("Sharing every paper, with its answers", app);
        app.dialogs.nextFiles = {shared};
        app.trigger("actionMerge");
        const QWidget *merge = shown(app.window.get(), "workStart");
        reportWait("The preview of merging that", {}, [&] { return merge->isEnabled(); });
        inDialog("Merging it", app);
        QFile::remove(shared);

        app.showScreen(u"Library"_s);
        app.clickRow(0);
        app.click("remove");
        app.click("showRemoved");
        app.clickRow(0);
        app.click("erase");
        inDialog("Erasing a paper from the project and its backup", app);

        app.dialogs.nextFiles = {app.folder.filePath(u"restored.caveat"_s)};
        app.trigger("actionBackups");
        inDialog("Restoring a backup", app);
    }

    void aPageThatNeverEnds()
    {
        QFETCH_GLOBAL(int, papers);
        if (papers > 10)
            return;
        LibraryApp app;
        const double before = megabytesOf("VmRSS");
        double most = before;
        app.import({app.file("endless.pdf", nestedFormsPdf("0 0 m 9 9 l S", 12, 1))});
        reportWait("Giving up a page of 10^12 lines", {}, [&] {
            most = std::max(most, megabytesOf("VmRSS"));
            const PageLoader *loader = app.window->findChild<PageLoader *>();
            return loader && !loader->tiles().entries().isEmpty() && loader->tiles().hasAllVisible();
        });
        qInfo("It took %.0f MB at most", most - before);
        app.screenshot("endless-page");
    }
};

CAVEAT_TEST(BenchLongWork)

} // namespace caveat::test

#include "BenchLongWork.moc"
