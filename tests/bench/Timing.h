#pragma once

#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QProcess>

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

} // namespace caveat::test
