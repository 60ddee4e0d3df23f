#include "core/base/Allocator.h"
#include "core/store/Backups.h"
#include "tests/bench/LargeProjects.h"
#include "ui/reader/PageView.h"
#include "ui/shell/Header.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QtConcurrentRun>

namespace caveat::test {

/// The same work on projects of 10, 500 and 5,000 papers.
class BenchScale : public QObject
{
    Q_OBJECT

    static constexpr auto sizes = LargeProjects::sizes;
    QTemporaryDir m_scratch;
    const Reviewer m_user = LargeProjects::user();

    static QString project(int papers) { return LargeProjects::path(papers); }

    void signIn() const
    {
        QSettings settings;
        settings.setValue("reviewer/id"_L1, m_user.id.toString());
        settings.sync();
    }

    static void waitForPaper(const LibraryApp &app)
    {
        app.waitForSearch();
        QVERIFY(QTest::qWaitFor([&] { return shown<PageView>(app.window.get(), "pageView")->pageCount() > 0; }));
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SHARED();
        tuneAllocator();
        for (const int papers : sizes) {
            qInfo("%d papers: %.0f MB", papers, double(QFileInfo(project(papers)).size()) / 1e6);
        }
    }

    // First, while the process has done nothing else.
    void memoryOverAHundredPapers()
    {
        LibraryApp app;
        LargeProjects::open(app, project(5000));
        for (int i = 0; i < 400; ++i) {
            app.workspace().setBookmark({app.workspace().papers().at(i), {u"robust-ml"_s}, {u"data-source"_s}});
            app.window->resume();
            waitForPaper(app);
            QTest::qWait(30);
            if (i % 100 == 99 || i == 0)
                qInfo("After %d papers opened in turn: %.0f MB", i + 1, megabytesOf("VmRSS"));
        }
    }

    void commands()
    {
        signIn();
        const QString paper = u"10.5555/made.0"_s;
        const QString shared = m_scratch.filePath(u"one.caveat"_s);
        const QString memory = m_scratch.filePath(u"memory"_s);
        const auto to = [this](const char *name) {
            return QStringList{u"-o"_s, m_scratch.filePath(QLatin1StringView(name))};
        };
        const QList<QStringList> commands{{u"list"_s, u"--json"_s},
                                          {u"answer"_s, paper, u"prime"_s, u"1.1=no"_s},
                                          {u"summary"_s, paper, u"prime"_s},
                                          QStringList{u"report"_s, paper} + to("report.pdf"),
                                          QStringList{u"share"_s, paper} + to("one.caveat"),
                                          {u"merge"_s, shared},
                                          QStringList{u"export"_s} + to("answers.csv"),
                                          QStringList{u"export"_s} + to("answers.xlsx"),
                                          QStringList{u"export"_s} + to("answers.json")};
        for (const QStringList &command : commands) {
            QString line;
            std::map<int, std::pair<double, double>> costs;
            for (const int papers : sizes) {
                const QStringList words =
                    QStringList{u"-f%M"_s, u"-o"_s, memory, programPath(), command.first(), project(papers)}
                    + command.mid(1);
                const double time = std::min(millisecondsFor([&] { runSilently(u"time"_s, words); }),
                                             millisecondsFor([&] { runSilently(u"time"_s, words); }));
                costs[papers] = {time, contentsOf(memory).trimmed().toDouble() / 1000};
                line += QString::asprintf("%7.0f ms %5.0f MB |", time, costs[papers].second);
            }
            qInfo("%-8s%-5s%s ten times the papers: %.1f times the time, %.1f times the memory",
                  qPrintable(command.first()),
                  qPrintable(command.contains(u"-o") ? QFileInfo(command.last()).suffix().left(4) : QString()),
                  qPrintable(line), costs[5000].first / costs[500].first, costs[5000].second / costs[500].second);
        }
    }

    void launching()
    {
        // As someone with no place to go back to, who sees the library.
        QSettings().clear();
        QSettings().sync();
        std::map<int, QList<double>> times;
        for (int run = 0; run < 11; ++run) {
            times[0] << launch(programPath(), {});
            for (const int papers : sizes)
                times[papers] << launch(programPath(), {project(papers)});
        }
        for (const auto &[papers, each] : times)
            qInfo("Launch on %d papers: %.0f ms, %.2f times an empty library", papers, quantile(each, 0.5),
                  quantile(each, 0.5) / quantile(times[0], 0.5));
    }

    void frames_data()
    {
        QTest::addColumn<int>("papers");
        QTest::newRow("10 papers") << 10;
        QTest::newRow("5,000 papers") << 5000;
    }

    void frames()
    {
        QFETCH(int, papers);
        LibraryApp app;
        LargeProjects::open(app, project(papers));
        std::map<QByteArray, QList<double>> times;
        const QHeaderView *header = app.table()->header();
        for (int i = 0; i < 400; ++i) {
            QWidget *filter = shown(app.window.get(), i % 4 < 2 ? "flagFilter" : "progressFilter");
            times["Filtering"] << frame([&] { QTest::keyClick(filter, i % 2 == 0 ? Qt::Key_Down : Qt::Key_Up); });
            times["Scrolling the library"] << frame([&] { app.table()->verticalScrollBar()->setValue(i * 11); });
        }
        app.clickRow(0);
        for (int i = 0; i < 400; ++i)
            times["Selecting a paper"] << frame(
                [&] { QTest::keyClick(app.table(), i % 100 < 50 ? Qt::Key_Down : Qt::Key_Up); });
        for (int i = 0; i < 200; ++i) {
            const QPoint heading(header->sectionViewportPosition(i % PaperModel::FoundColumn) + 20, 8);
            times["Sorting"] << frame([&] { QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, heading); });
        }

        const PaperId paper = app.workspace().papers().first();
        app.workspace().setBookmark({paper, {u"robust-ml"_s}, {u"data-source"_s}});
        app.window->resume();
        waitForPaper(app);
        for (int i = 0; i < 400; ++i) {
            times["An answer"] << frame([&] { app.press(i % 3 == 0 ? Qt::Key_N : Qt::Key_P); });
            times["The next question"] << frame([&] { app.press(i % 100 < 50 ? Qt::Key_Right : Qt::Key_Left); });
        }
        auto *tabs = shown<QTabBar>(app.window.get(), "screens");
        for (int round = 0; round < 21; ++round) {
            for (int tab = 0; tab < static_cast<int>(Screen::Revision); ++tab) {
                const QByteArray what =
                    (round == 0 ? "The first showing of " : "Switching to ") + tabs->tabText(tab).toUtf8();
                times[what] << frame([&] { QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center()); });
                const QDeadlineTimer settled(round == 0 ? 600 : 120);
                times["The longest pause after a switch"] << longestPause([&] { return settled.hasExpired(); });
            }
        }
        for (const auto &[what, each] : times)
            report(what.constData(), each);
    }

    void savingDuringABackup()
    {
        Colleague user(project(5000), m_user);
        const Backups backups(project(5000));
        for (const char *which : {"The first backup", "A later one"}) {
            user.answer(0, u"no"_s, QString::fromLatin1(which));
            user.file();
            double slowest = 0;
            const double whole = millisecondsFor([&] {
                const QFuture<Expected<>> backup =
                    QtConcurrent::run([&] { return backups.update(QDateTime::currentDateTime()); });
                for (int i = 0; !backup.isFinished(); ++i) {
                    user.answer(0, u"no"_s, QString::number(i));
                    slowest = std::max(slowest, millisecondsFor([&] { user.file(); }));
                    QThread::msleep(100);
                }
                VERIFY_OK(backup.result());
            });
            qInfo("%s of 5,000 papers: %.0f ms; the slowest answer meanwhile was saved in %.0f ms", which, whole,
                  slowest);
        }
    }
};

CAVEAT_TEST(BenchScale)

} // namespace caveat::test

#include "BenchScale.moc"
