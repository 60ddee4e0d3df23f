#include "core/store/Backups.h"
#include "tests/bench/Timing.h"
#include "tests/support/Colleague.h"
#include "tests/ui/library/LibraryApp.h"
#include "ui/reader/PageView.h"
#include "ui/shell/Header.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QtConcurrentRun>

namespace caveat::test {

/// The same work on projects of 10, 500 and 5,000 papers. A tenth have a real PDF, and each has 100 answers.
class BenchScale : public QObject
{
    Q_OBJECT

    static constexpr std::array sizes{10, 500, 5000};
    QTemporaryDir m_scratch;
    /// Set CAVEAT_BENCH_PROJECTS to keep them from one run to the next.
    const QDir m_folder{qEnvironmentVariable("CAVEAT_BENCH_PROJECTS", m_scratch.path())};
    const Reviewer m_user{ReviewerId::fromString(u"11111111-1111-4111-8111-111111111111"), u"Ana"_s};

    QString project(int papers) const { return m_folder.filePath(u"%1.caveat"_s.arg(papers)); }

    void makeProject(int papers) const
    {
        Colleague author(project(papers), m_user);
        importFiles(*author, {written(m_scratch.filePath(u"search.ris"_s), madeUpExport(papers))});
        const QFileInfoList pdfs = QDir(sharedPath(u"papers/pdf"_s)).entryInfoList(QDir::Files);
        QRandomGenerator random(5);
        int count = 0;
        for (const PaperId &paper : author->papers()) {
            Edit step = beginning(author->paper(paper), {m_user.id},
                                  {builtIn(u"robust-ml"_s), builtIn(u"prime"_s), builtIn(u"claim"_s)});
            if (count < papers / 10) {
                const QByteArray bytes = contentsOf(pdfs.at(count % pdfs.size()).filePath());
                step.documents << withHash(
                    {u"paper.pdf"_s, DocumentFormat::Pdf, bytes + "\n%" + QByteArray::number(count)});
                step.changes.append({paper, Attachment{{1, step.documents.first().hash}, u"paper.pdf"_s}});
            }
            const qsizetype full = step.changes.size() + 100;
            for (const ChecklistPtr &checklist : std::as_const(step.checklists)) {
                for (const Item &item : checklist->items.mid(0, full - step.changes.size()))
                    step.changes.append({paper, Answer{{{{m_user.id}, checklist->id}, item.id},
                                                       item.options.at(random.bounded(2) * random.bounded(3)).id,
                                                       madeUpWords(random, random.bounded(4) == 0 ? 15 : 0)}});
            }
            author->record(step, m_user);
            if (++count % 50 == 0)
                author.file();
        }
    }

    void signIn() const
    {
        QSettings settings;
        settings.setValue("reviewer/id"_L1, m_user.id.toString());
        settings.sync();
    }

    /// Its window, once the library has been indexed.
    void open(LibraryApp &app, int papers) const
    {
        app.workspace().setUser(m_user);
        app.window->openFiles({project(papers)});
        app.showScreen(u"Library"_s);
        const LibraryIndex *index = app.window->findChild<LibraryIndex *>();
        double pause = 0;
        const double indexing =
            millisecondsFor([&] { pause = longestPause([&] { return index->papersToRead() == 0; }); });
        qInfo("Flags and progress of every paper: %.0f ms in the background; longest pause %.0f ms", indexing, pause);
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
        for (const int papers : sizes) {
            if (!QFileInfo::exists(project(papers)))
                makeProject(papers);
            qInfo("%d papers: %.0f MB", papers, double(QFileInfo(project(papers)).size()) / 1e6);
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
                                          QStringList{u"export"_s} + to("answers.csv")};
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
            qInfo("%-8s%s ten times the papers: %.1f times the time, %.1f times the memory",
                  qPrintable(command.first()), qPrintable(line), costs[5000].first / costs[500].first,
                  costs[5000].second / costs[500].second);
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
        open(app, papers);
        std::map<QByteArray, QList<double>> times;
        const QHeaderView *header = app.table()->header();
        for (int i = 0; i < 100; ++i) {
            QWidget *filter = shown(app.window.get(), i % 4 < 2 ? "flagFilter" : "progressFilter");
            times["Filtering"] << frame([&] { QTest::keyClick(filter, i % 2 == 0 ? Qt::Key_Down : Qt::Key_Up); });
            times["Scrolling the library"] << frame([&] { app.table()->verticalScrollBar()->setValue(i * 37); });
        }
        app.clickRow(0);
        for (int i = 0; i < 100; ++i)
            times["Selecting a paper"] << frame(
                [&] { QTest::keyClick(app.table(), i < 50 ? Qt::Key_Down : Qt::Key_Up); });
        for (int i = 0; i < 20; ++i) {
            const QPoint heading(header->sectionViewportPosition(i % PaperModel::FoundColumn) + 20, 8);
            times["Sorting"] << frame([&] { QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, heading); });
        }

        const PaperId paper = app.workspace().papers().first();
        app.workspace().setBookmark({paper, {u"robust-ml"_s}, {u"data-source"_s}});
        app.window->resume();
        waitForPaper(app);
        for (int i = 0; i < 100; ++i) {
            times["An answer"] << frame([&] { app.press(i % 3 == 0 ? Qt::Key_N : Qt::Key_P); });
            times["The next question"] << frame([&] { app.press(i < 50 ? Qt::Key_Right : Qt::Key_Left); });
        }
        auto *tabs = shown<QTabBar>(app.window.get(), "screens");
        for (int round = 0; round < 21; ++round) {
            for (int tab = 0; tab < static_cast<int>(Screen::Revision); ++tab) {
                QTest::qWait(120);
                const QByteArray what =
                    (round == 0 ? "The first showing of " : "Switching to ") + tabs->tabText(tab).toUtf8();
                times[what] << frame([&] { QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center()); });
            }
        }
        for (const auto &[what, each] : times)
            report(what.constData(), each);
    }

    void memoryOverAHundredPapers()
    {
        LibraryApp app;
        open(app, 5000);
        for (int i = 0; i < 200; ++i) {
            app.workspace().setBookmark({app.workspace().papers().at(i), {u"robust-ml"_s}, {u"data-source"_s}});
            app.window->resume();
            waitForPaper(app);
            QTest::qWait(30);
            if (i % 50 == 49 || i == 0)
                qInfo("After %d papers opened in turn: %.0f MB", i + 1, megabytesOf("VmRSS"));
        }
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
