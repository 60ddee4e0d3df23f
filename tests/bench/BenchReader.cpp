#include "core/document/Document.h"
#include "tests/ui/reader/ReaderFixture.h"
#include "ui/reader/PageLoader.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace caveat::test {

namespace {

double millisecondsOf(const std::function<void()> &run)
{
    QElapsedTimer timer;
    timer.start();
    run();
    return double(timer.nsecsElapsed()) / 1e6;
}

double percentile(QList<double> values, int percent)
{
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

/// Of this process; 0 where the system does not say.
int peakMegabytes()
{
    QFile status(u"/proc/self/status"_s);
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString();
    return QRegularExpression(uR"(VmHWM:\s*(\d+))"_s).match(text).captured(1).toInt() / 1024;
}

/// Pages through the document, waiting for each screen, and returns what each step cost the GUI thread.
QList<double> pageThrough(ReaderFixture &window)
{
    const PageLoader *loader = window.findChild<PageLoader *>();
    const QScrollBar *bar = window.view->verticalScrollBar();
    QList<double> frames;
    while (bar->value() < bar->maximum()) {
        frames << millisecondsOf([&] {
            QTest::keyClick(window.view, Qt::Key_PageDown);
            window.repaint();
        });
        while (!loader->tiles().hasAllVisible())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return frames;
}

} // namespace

/// Run a function by itself for its own peak of memory.
class BenchReader : public QObject
{
    Q_OBJECT

private slots:
    void firstPage()
    {
        SKIP_WITHOUT_SHARED();
        const QString pdftoppm = QStandardPaths::findExecutable(u"pdftoppm"_s);
        if (pdftoppm.isEmpty())
            QSKIP("pdftoppm is absent");
        ReaderFixture window;
        QList<double> ours;
        QList<double> theirs;
        QList<double> started;
        const auto run = [&pdftoppm](const QStringList &arguments) {
            QProcess process;
            process.setStandardOutputFile(QProcess::nullDevice());
            process.start(pdftoppm, arguments);
            QVERIFY(process.waitForFinished() && process.exitCode() == 0);
        };
        for (const QString &path : paperFilesIn({sharedPath(u"papers/pdf"_s)})) {
            const SourceFile file = withHash(loadSourceFile(path).value());
            QEventLoop waiting;
            connect(window.reader, &Reader::opened, &waiting, &QEventLoop::quit);
            ours << millisecondsOf([&] {
                window.reader->open(file);
                waiting.exec();
                window.repaint();
            });
            const int width = qRound(window.view->rectOf({0, {0, 0, 1, 1}}).width() * window.devicePixelRatio());
            window.reader->clear();
            theirs << millisecondsOf([&] {
                run({u"-l"_s, u"1"_s, u"-scale-to-x"_s, QString::number(width), u"-scale-to-y"_s, u"-1"_s, path});
            });
            started << millisecondsOf([&] { run({u"-v"_s}); });
        }
        qInfo("First page of %d papers, median and worst: Caveat %.0f and %.0f ms; pdftoppm %.0f and %.0f ms, of which "
              "%.0f ms is starting the process. Ratio of medians without that: %.2f",
              int(ours.size()), percentile(ours, 50), percentile(ours, 100), percentile(theirs, 50),
              percentile(theirs, 100), percentile(started, 50),
              percentile(ours, 50) / (percentile(theirs, 50) - percentile(started, 50)));
    }

    void pagingThroughPapers()
    {
        SKIP_WITHOUT_SHARED();
        ReaderFixture window;
        window.resize(900, 1000);
        QList<double> frames;
        for (const QString &path : paperFilesIn({sharedPath(u"papers/pdf"_s)})) {
            QVERIFY(window.open(withHash(loadSourceFile(path).value())));
            frames << pageThrough(window);
        }
        qInfo("%d screens: median %.1f ms and 99th percentile %.1f ms on the GUI thread; peak memory %d MB",
              int(frames.size()), percentile(frames, 50), percentile(frames, 99), peakMegabytes());
    }

    void pagingThrough500Pages()
    {
        const QString text = u"The model was trained on one cohort and then tested on another. "_s.repeated(70);
        const SourceFile file = sourceFile(placedPdf(QList<PlacedPage>(500, wrapped({72, 90, text}, 450, 13))));
        ReaderFixture window;
        const double read = millisecondsOf([&] { QVERIFY(window.open(file)); });
        window.reader->startSearch();
        type(&window, "searchField", u"e"_s);
        QTRY_VERIFY(window.searchStatus().contains(u" of "));
        const QList<double> frames = pageThrough(window);
        qInfo("Searchable after %.0f ms. With 10,000 hits marked: median %.1f ms and 99th percentile %.1f ms a screen "
              "on the GUI thread; peak memory %d MB",
              read, percentile(frames, 50), percentile(frames, 99), peakMegabytes());
    }

    void locatingSentences()
    {
        SKIP_WITHOUT_SHARED();
        for (const char *folder : {"papers/pdf", "papers/jats"}) {
            int tried = 0;
            int found = 0;
            double spent = 0;
            ReaderFixture window;
            for (const QString &path : paperFilesIn({sharedPath(QLatin1StringView(folder))})) {
                const SourceFile file = loadSourceFile(path).value();
                const Document document = readDocument(file).value();
                QVERIFY(window.open(file));
                const auto search = window.findChild<PageLoader *>()->search();
                for (qsizetype index = 0; index < document.sentences.size(); index += 5) {
                    const Quote quote = document.quote(index);
                    if (quote.text.size() < 30)
                        continue;
                    ++tried;
                    spent += millisecondsOf([&] { found += !search->locate(quote).isEmpty(); });
                }
            }
            qInfo("%s: %d of %d sentences found by their words alone, in %.2f ms each", folder, found, tried,
                  spent / tried);
        }
    }
};

CAVEAT_TEST(BenchReader)

} // namespace caveat::test

#include "BenchReader.moc"
