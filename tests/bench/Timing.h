#pragma once

#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

namespace caveat::test {

inline double millisecondsFor(const std::function<void()> &job)
{
    QElapsedTimer timer;
    timer.start();
    job();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double fastestOfFive(const std::function<void()> &job)
{
    double fastest = qInf();
    for (int i = 0; i < 5; ++i)
        fastest = std::min(fastest, millisecondsFor(job));
    return fastest;
}

inline void runSilently(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, arguments);
    QVERIFY(process.waitForFinished(-1) && process.exitCode() == 0);
}

inline double quantile(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(std::min(values.size() - 1, static_cast<qsizetype>(share * static_cast<double>(values.size()))));
}

/// Milliseconds until Qt reports that it has put a picture on the screen. For Caveat, only one counts that was drawn
/// with the whole library listed and the window taking input.
inline double launch(const QString &program, const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"QT_LOGGING_RULES"_s, u"qt.widgets.painting=true;caveat.launch=true"_s);
    environment.insert(u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    QElapsedTimer timer;
    timer.start();
    process.start(program, arguments);
    const QByteArray ready = program == programPath() ? "Ready for input" : "";
    for (QByteArray log; !log.contains(ready) || log.indexOf("Flushing", log.indexOf(ready)) < 0;
         log += process.readAll()) {
        if (!process.waitForReadyRead())
            qFatal("%s showed no window", qPrintable(program));
    }
    const double elapsed = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    process.kill();
    process.waitForFinished();
    return elapsed;
}

/// Milliseconds on the GUI thread until the action's effect has been laid out and painted.
inline double frame(const std::function<void()> &action)
{
    QTest::qWait(15);
    QElapsedTimer timer;
    timer.start();
    action();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline void report(const char *what, const QList<double> &times)
{
    qInfo("%s: median %.1f ms, 99th percentile %.1f ms of %lld, which is %.2f of a 16 ms frame; slowest %.1f ms", what,
          quantile(times, 0.5), quantile(times, 0.99), static_cast<long long>(times.size()), quantile(times, 0.99) / 16,
          quantile(times, 1));
}

inline void turnOfEventLoop()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Runs the event loop until `isDone`, and gives the longest that any one turn of it took.
inline double longestPause(const std::function<bool()> &isDone)
{
    double longest = 0;
    while (!isDone()) {
        longest = std::max(longest, millisecondsFor(turnOfEventLoop));
        QThread::msleep(1);
    }
    return longest;
}

/// For work in the background, which `start` sets going.
inline void reportWait(const char *what, const std::function<void()> &start, const std::function<bool()> &isDone)
{
    double pause = 0;
    const double whole = millisecondsFor([&] {
        pause = start ? millisecondsFor(start) : 0;
        pause = std::max(pause, longestPause(isDone));
    });
    qInfo("%s: %.0f ms; longest pause %.0f ms", what, whole, pause);
}

/// A line of the kernel's account of this process, such as "VmHWM" for its peak memory.
inline double megabytesOf(const char *field)
{
    const QByteArray status = contentsOf(u"/proc/self/status"_s);
    return status.mid(status.indexOf(field)).simplified().split(' ').value(1).toDouble() / 1000;
}

} // namespace caveat::test
