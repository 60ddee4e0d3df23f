#include "tests/core/stats/predictions/Patients.h"
#include "tests/ui/numbers/predictions/PredictionsFixture.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace caveat::test {

/// A million patients with two models' risks to six decimals.
class BenchPredictions : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath(u"million.csv"_s);

    struct Timed
    {
        double seconds = 0;
        int megabytes = 0; ///< the peak; 0 where the system does not say
        QByteArray out;
    };

    static Timed timed(const QString &program, const QStringList &arguments)
    {
        static const QRegularExpression peak(uR"(VmHWM:\s*(\d+))"_s);
        Timed run;
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start(program, arguments);
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(10)) {
            if (QFile status(u"/proc/%1/status"_s.arg(process.processId())); status.open(QIODevice::ReadOnly))
                run.megabytes =
                    std::max(run.megabytes, peak.match(QString::fromUtf8(status.readAll())).captured(1).toInt() / 1024);
        }
        run.seconds = double(timer.nsecsElapsed()) / 1e9;
        run.out = process.readAllStandardOutput();
        return run;
    }

private slots:
    void initTestCase()
    {
        QRandomGenerator random(1);
        written(m_path, csvOf(randomPatients(random, 1'000'000, 1'000'000)));
    }

    void commandAgainstR()
    {
        const QString rscript = QStandardPaths::findExecutable(u"Rscript"_s);
        if (rscript.isEmpty())
            QSKIP("R is absent");
        const QString script =
            u"suppressMessages(library(pROC)); d <- read.csv(commandArgs(TRUE)); for (p in d[-1]) "
            u"cat(sprintf('%.12f ', ci.auc(roc(d$outcome, p, levels = 0:1, direction = '<'), method = 'delong')[-2]))"_s;
        constexpr int rounds = 5;
        QList<Timed> ours;
        QList<Timed> theirs;
        for (int round = 0; round < rounds; ++round) {
            ours << timed(programPath(), {u"numbers"_s, u"predictions"_s, m_path, u"--json"_s});
            theirs << timed(rscript, {u"-e"_s, script, m_path});
        }

        const QJsonDocument json = QJsonDocument::fromJson(ours.first().out);
        const QByteArrayList limits = theirs.first().out.simplified().split(' ');
        QCOMPARE(limits.size(), 4);
        for (int i = 0; i < 4; ++i)
            QVERIFY(std::abs(json[i < 2 ? u"baseline" : u"new"][u"auc_delong_limits"][i % 2].toDouble()
                             - limits[i].toDouble())
                    < 1e-9);

        const auto median = [](QList<Timed> runs) {
            std::ranges::sort(runs, {}, &Timed::seconds);
            return runs[rounds / 2].seconds;
        };
        qInfo(
            "Every measure: %.2f s, %d MB. Two intervals in R with pROC: %.2f s, %d MB. %.1f times as fast (medians of %d).",
            median(ours), std::ranges::max(ours, {}, &Timed::megabytes).megabytes, median(theirs),
            std::ranges::max(theirs, {}, &Timed::megabytes).megabytes, median(theirs) / median(ours), rounds);
    }

    void plotsFollowTheSlider()
    {
        PredictionsFixture window;
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QElapsedTimer opening;
        opening.start();
        window.dialogs.nextFiles = {m_path};
        click(&window, "openPredictions");
        const auto millisecondsOfTurn = [](const std::function<void()> &act) {
            QElapsedTimer timer;
            timer.start();
            act();
            QCoreApplication::processEvents();
            return double(timer.nsecsElapsed()) / 1e6;
        };
        double longestPause = 0;
        for (int turnsAfter = 0; turnsAfter < 40; turnsAfter += window.page->outcome().has_value()) {
            longestPause = std::max(longestPause, millisecondsOfTurn([] {}));
            QTest::qSleep(1);
        }
        qInfo("Plots shown after %lld ms; the window's longest pause was %.0f ms.", opening.elapsed(), longestPause);

        QWidget *slider = shown(&window, "thresholdSlider");
        QList<double> steps;
        for (int i = 0; i < 100; ++i) {
            steps << millisecondsOfTurn([&] {
                QTest::keyClick(slider, i < 50 ? Qt::Key_Right : Qt::Key_Left);
                QCoreApplication::processEvents();
            });
        }
        std::ranges::sort(steps);
        qInfo("A step of the slider, with repainting: median %.1f ms, slowest %.1f ms.", steps[50], steps.last());
        screenshot(&window, "predictions-million");
    }
};

CAVEAT_TEST(BenchPredictions)

} // namespace caveat::test

#include "BenchPredictions.moc"
