#include "core/base/Allocator.h"
#include "core/checklist/Catalogue.h"
#include "tests/bench/Timing.h"
#include "tests/support/AppFixture.h"

#include <QTreeWidget>

namespace caveat::test {

class BenchWindow : public QObject
{
    Q_OBJECT

    static QString longestPaper() { return sharedPath(u"papers/pdf/thapa-2026-sleep-foundation.pdf"_s); }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SHARED();
        tuneAllocator();
    }

    void answeringAndMemory()
    {
        AppFixture app;
        app.openPaper(longestPaper());
        app.click("startRoute");
        QList<double> answers;
        QList<double> moves;
        const std::array keys{Qt::Key_N, Qt::Key_Y, Qt::Key_P, Qt::Key_C};
        for (size_t question = 0; app.text("next").startsWith(u"Next"); ++question) {
            answers << frame([&] { app.press(keys.at(question % keys.size())); });
            answers << frame([&] { app.press(keys.at((question + 1) % keys.size())); });
            app.press(Qt::Key_Q);
            moves << frame([&] { app.press(Qt::Key_Right); });
        }
        report("An answer", answers);
        report("The next question", moves);

        QList<double> switches;
        for (const ChecklistPtr &checklist : builtInChecklists().sliced(2)) {
            app.click("addChecklist");
            QWidget *start = shown(app.window.get(), qPrintable("start-"_L1 + checklist->id.text));
            switches << frame([&] { click(start); });
        }
        report("Beginning another checklist", switches);

        switches.clear();
        for (int round = 0; round < 5; ++round) {
            for (int checklist = 0; checklist < builtInChecklists().size(); ++checklist) {
                auto *outline = shown<QTreeWidget>(app.window.get(), "outline");
                const QTreeWidgetItem *section = outline->topLevelItem(checklist + 1)->child(0);
                outline->scrollToItem(section);
                const QPoint at = outline->visualItemRect(section).center();
                switches << frame([&] { QTest::mouseClick(outline->viewport(), Qt::LeftButton, {}, at); });
            }
        }
        report("Switching among all the checklists", switches);

        for (int page = 1; page <= 28; ++page) {
            app.type("pageNumber", QString::number(page) + u'\n');
            QTest::qWait(60);
        }
        qInfo("Peak memory after every question and all 28 pages: %.0f MB", megabytesOf("VmHWM"));
    }

    void launching()
    {
        AppFixture app;
        app.openPaper(longestPaper());
        app.click("startRoute");
        const QString project = app.projectPath();
        app.window.reset();

        const QString bareWindow = QCoreApplication::applicationDirPath() + "/bench/bare_window"_L1;
        QList<double> bare;
        QList<double> empty;
        QList<double> resumed;
        for (int run = 0; run < 11; ++run) {
            bare << launch(bareWindow, {});
            empty << launch(programPath(), {});
            resumed << launch(programPath(), {project});
        }
        const double base = quantile(bare, 0.5);
        qInfo(
            "Launch, median of 11: a bare window %.0f ms; an empty library %.2f times that; back at a question %.2f times",
            base, quantile(empty, 0.5) / base, quantile(resumed, 0.5) / base);
    }
};

CAVEAT_TEST(BenchWindow)

} // namespace caveat::test

#include "BenchWindow.moc"
