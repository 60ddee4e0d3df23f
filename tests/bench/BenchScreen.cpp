#include "core/evidence/CueBook.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>

namespace caveat::test {

class BenchScreen : public QObject
{
    Q_OBJECT

    static double millisecondsFor(const std::function<void()> &job)
    {
        QElapsedTimer timer;
        timer.start();
        job();
        return double(timer.nsecsElapsed()) / 1e6;
    }

    static double fastestOfFive(const std::function<void()> &job)
    {
        double fastest = qInf();
        for (int i = 0; i < 5; ++i)
            fastest = std::min(fastest, millisecondsFor(job));
        return fastest;
    }

    static void runSilently(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(program, arguments);
        QVERIFY(process.waitForFinished(-1) && process.exitCode() == 0);
    }

    static QString pdfFolder() { return sharedPath(u"papers/pdf"_s); }

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED(); }

    void start()
    {
        qInfo("Listing the topics: %.1f ms", millisecondsFor(allTopics));
        qInfo("Compiling the cues: %.1f ms", millisecondsFor(builtInCueBook));
    }

    void againstPdftotext()
    {
        const QString pdftotext = QStandardPaths::findExecutable(u"pdftotext"_s);
        if (pdftotext.isEmpty())
            QSKIP("pdftotext is not installed");
        const QStringList files = paperFilesIn({pdfFolder()});
        const double theirs = fastestOfFive([&] {
            for (const QString &file : files)
                runSilently(pdftotext, {file, u"-"_s});
        });
        const double ours = fastestOfFive([] { runSilently(programPath(), {u"screen"_s, u"--json"_s, pdfFolder()}); });
        qInfo("%d PDFs: pdftotext loop %.0f ms, caveat screen %.0f ms, %.2f times as fast", int(files.size()), theirs,
              ours, theirs / ours);
    }

    void searchGrowsInStepWithLength()
    {
        const QStringList files = paperFilesIn({pdfFolder()});
        Document all;
        for (const QString &file : files)
            all.sentences += loadSourceFile(file).and_then(readDocument).value().sentences;
        for (const qsizetype papers : {files.size(), 4 * files.size()}) {
            Document joined;
            for (qsizetype i = 0; i < papers; i += files.size())
                joined.sentences += all.sentences;
            const double time = fastestOfFive([&] { findEvidence({joined}); });
            qInfo("Searching %d papers as one document of %d sentences: %.0f ms, %.1f ms a paper", int(papers),
                  int(joined.sentences.size()), time, time / double(papers));
        }
    }
};

CAVEAT_TEST(BenchScreen)

} // namespace caveat::test

#include "BenchScreen.moc"
