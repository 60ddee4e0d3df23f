#include "tests/support/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace caveat::test {

class TestNoNetwork : public QObject
{
    Q_OBJECT

    /// From now on the kernel kills this process, or any that it starts, on making a socket that is not a local one.
    static void forbidNetworkSockets()
    {
        std::array<sock_filter, 6> rules{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
                                          BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                                          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_UNIX, 1, 0),
                                          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
                                          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
        const sock_fprog filter{rules.size(), rules.data()};
        if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
            _exit(EXIT_FAILURE);
    }

    static bool succeeds(const QString &program, const QStringList &arguments,
                         const std::function<void()> &guard = forbidNetworkSockets)
    {
        QProcess process;
        process.setChildProcessModifier(guard);
        process.start(program, arguments);
        return process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit
               && process.exitCode() == 0;
    }

private slots:
    void theGuardCatchesASocket()
    {
        QVERIFY(!succeeds(programPath(), {u"--version"_s}, [] {
            forbidNetworkSockets();
            socket(AF_INET, SOCK_STREAM, 0);
        }));
    }

    void theWindowOpensNone()
    {
        const QString tests = QCoreApplication::applicationFilePath();
        QVERIFY(succeeds(tests, {u"TestMainWindow"_s, u"theMainJobFromStartToFinish"_s}));
        QVERIFY(succeeds(tests, {u"TestReportsScreen"_s, u"rewordingShowsInThePreviewAndIsKept"_s}));
    }

    void theCommandsOpenNone()
    {
        const QTemporaryDir folder;
        const QString project = folder.filePath(u"p.caveat"_s);
        const QString shared = folder.filePath(u"shared.caveat"_s);
        const QString paper = sourcePath(u"resources/sample/paper.pdf"_s);
        // A parser that fetched what a file points to would fetch this.
        const QString jats =
            written(folder.filePath(u"paper.xml"_s),
                    "<!DOCTYPE article SYSTEM 'http://example.invalid/article.dtd'><article><body><sec>"
                    "<title>Methods</title><p>We studied sepsis.</p></sec></body></article>");
        const QList<QStringList> commands{
            {u"import"_s, project, paper, jats},
            {u"screen"_s, paper, jats},
            {u"answer"_s, project, u"fictional"_s, u"quick"_s, u"1=no"_s, u"--note"_s,
             u"<img src='http://example.invalid/'>"_s},
            {u"summary"_s, project, u"fictional"_s, u"quick"_s},
            {u"report"_s, project, u"fictional"_s, u"-o"_s, folder.filePath(u"report.pdf"_s)},
            {u"export"_s, project, u"-o"_s, folder.filePath(u"answers.xlsx"_s)},
            {u"share"_s, project, u"--all"_s, u"-o"_s, shared},
            {u"merge"_s, project, shared},
            {u"numbers"_s, u"fit"_s, u"--sens"_s, u"0.8"_s, u"--spec"_s, u"0.9"_s}};
        for (const QStringList &command : commands)
            QVERIFY2(succeeds(programPath(), command), qPrintable(command.first()));
    }
};

CAVEAT_TEST(TestNoNetwork)

} // namespace caveat::test

#include "TestNoNetwork.moc"
