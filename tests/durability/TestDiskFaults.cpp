#include "core/store/Database.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Colleague.h"

#include <QScopeGuard>
#include <QSettings>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace caveat::test {

class TestDiskFaults : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const Reviewer m_ana = person(u"Ana"_s);
    std::optional<Colleague> m_user;

    QString file(const char *name = "p.caveat") const { return m_folder->filePath(QString::fromUtf8(name)); }
    Workspace &workspace() { return **m_user; }
    QString cause() { return workspace().saveError().value_or(Error()).message; }

    QStringList notesIn(const QString &path) const
    {
        QStringList notes;
        Colleague reader(path, m_ana);
        for (const Answer &answer : reader.paper().answers.inOrder())
            notes << answer.note;
        notes.sort();
        return notes;
    }

    void isToldOfAnUnsavedAnswer(const QString &why)
    {
        m_user->answer(1, u"no"_s, u"second"_s);
        QTRY_VERIFY(workspace().saveError());
        VERIFY_CONTAINS(cause(), why);
        VERIFY_CONTAINS(cause(), u"p.caveat");
        QVERIFY(workspace().hasUnsaved());
        QCOMPARE(m_user->answerOf(m_ana.id, 1).note, u"second");
    }

    void aCopyHoldsBothAnswers()
    {
        VERIFY_OK(workspace().saveCopy(file("rescued.caveat")).result());
        QCOMPARE(notesIn(file("rescued.caveat")), QStringList({u"first"_s, u"second"_s}));
    }

    void savesByItselfAgain()
    {
        QTRY_VERIFY(!workspace().hasUnsaved());
        QCOMPARE(cause(), QString());
        QCOMPARE(notesIn(file()), QStringList({u"first"_s, u"second"_s}));
    }

    static void moveOver(const QString &from, const QString &to)
    {
        std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath());
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_user.emplace(file(), m_ana);
        m_user->add({u"A paper"_s}, "Its text");
        copied(m_user->file(), file("older.caveat"));
        m_user->answer(0, u"no"_s, u"first"_s);
        VERIFY_OK(workspace().flush());
    }

    void cleanup() { m_user.reset(); }

#ifdef Q_OS_UNIX
    void aDiskThatTakesNoMore()
    {
        {
            rlimit before{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &before), 0);
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
            const rlimit full{static_cast<rlim_t>(QFileInfo(file()).size()), before.rlim_max};
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &full), 0);
            m_user->add({u"A large paper"_s}, QByteArray(1'000'000, 'x'));
            isToldOfAnUnsavedAnswer(u"disk"_s);
        }
        savesByItselfAgain();
        QCOMPARE(Colleague(file(), m_ana)->papers().size(), 2);
    }

    void aReadOnlyFile()
    {
        {
            // Permissions do not bind root.
            constexpr uid_t nobody = 65534;
            const uid_t user = geteuid();
            const auto restore = qScopeGuard([&] { QCOMPARE(seteuid(user), 0); });
            if (user == 0) {
                QCOMPARE(chown(qPrintable(m_folder->path()), nobody, nobody), 0);
                QCOMPARE(chown(qPrintable(file()), nobody, nobody), 0);
                QCOMPARE(seteuid(nobody), 0);
            }
            QVERIFY(QFile::setPermissions(file(), QFile::ReadOwner));
            isToldOfAnUnsavedAnswer(u"read-only"_s);
            aCopyHoldsBothAnswers();
        }
        QVERIFY(QFile::setPermissions(file(), QFile::ReadOwner | QFile::WriteOwner));
        savesByItselfAgain();
    }

    void aFileThatIsMovedAway()
    {
        moveOver(file(), file("away.caveat"));
        // Before anything more is answered.
        QTRY_VERIFY(cause().contains(u"moved or deleted"));
        isToldOfAnUnsavedAnswer(u"moved or deleted"_s);
        aCopyHoldsBothAnswers();
        moveOver(file("away.caveat"), file());
        savesByItselfAgain();
    }

    void aFileReplacedByANewerVersionIsFollowed()
    {
        Colleague(copied(file(), file("synced.caveat")), m_ana).answer(1, u"no"_s, u"second"_s);
        moveOver(file("synced.caveat"), file());
        QTRY_COMPARE(m_user->answerOf(m_ana.id, 1).note, u"second");
        m_user->answer(2, u"no"_s, u"third"_s);
        QCOMPARE(notesIn(m_user->file()), QStringList({u"first"_s, u"second"_s, u"third"_s}));
    }

    void aFileReplacedByOneThatLacksWork_data()
    {
        QTest::addColumn<bool>("inPlace");
        QTest::addColumn<bool>("hasOtherWork");
        QTest::newRow("renamed over, older") << false << false;
        QTest::newRow("renamed over, gone another way") << false << true;
        QTest::newRow("overwritten, older") << true << false;
        QTest::newRow("overwritten, gone another way") << true << true;
    }

    void aFileReplacedByOneThatLacksWork()
    {
        QFETCH(bool, inPlace);
        QFETCH(bool, hasOtherWork);
        for (int item = 0; hasOtherWork && item < 5; ++item)
            Colleague(file("older.caveat"), m_ana).set(Tag{{QString::number(item)}});
        const QByteArray theirs = contentsOf(file("older.caveat"));
        if (QFile project(file()); inPlace)
            QVERIFY(project.open(QIODevice::ReadWrite) && project.write(theirs) > 0 && project.resize(theirs.size()));
        else
            moveOver(file("older.caveat"), file());

        QTRY_VERIFY(cause().contains(u"has been replaced"));
        QVERIFY(!workspace().flush());
        QCOMPARE(m_user->answerOf(m_ana.id, 0).note, u"first");
        isToldOfAnUnsavedAnswer(u"has been replaced"_s);
        aCopyHoldsBothAnswers();
        QCOMPARE(contentsOf(file()), theirs);

        Colleague rescued(file("rescued.caveat"), m_ana);
        rescued.merge({file()});
        QCOMPARE(rescued.paper().tags.inOrder().size(), hasOtherWork ? 5 : 0);
        QCOMPARE(rescued.paper().answers.inOrder().size(), 2);
    }
#endif

    void aLockedFile()
    {
        Database other(file());
        other.execute(u"BEGIN IMMEDIATE"_s);
        isToldOfAnUnsavedAnswer(u"locked by another program"_s);
        aCopyHoldsBothAnswers();
        other.execute(u"ROLLBACK"_s);
        savesByItselfAgain();
    }

    void theWindowShowsWhatACommandStored()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        app.beginChecklist("quick");
        VERIFY_OK(app.workspace().flush());
        QSettings().sync();
        const Run run = runCaveat(
            {u"answer"_s, app.projectPath(), u"sepsis"_s, u"quick"_s, u"1=no"_s, u"--note"_s, u"By script"_s});
        QCOMPARE(run.err, QString());
        QTRY_COMPARE(app.text("note"), u"By script");
    }

    void aNoteIsStoredWhileTypingGoesOn()
    {
        AppFixture app;
        app.openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
        app.beginChecklist("quick");
        app.press(Qt::Key_W);
        // With no pause, and with the focus never leaving the field.
        const auto typeAndLook = [&] {
            QTest::keyClick(shown(app.window.get(), "note"), Qt::Key_A);
            return notesIn(app.projectPath()).value(0).startsWith(u'a');
        };
        QTRY_VERIFY(typeAndLook());
    }
};

CAVEAT_TEST(TestDiskFaults)

} // namespace caveat::test

#include "TestDiskFaults.moc"
