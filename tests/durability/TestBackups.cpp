#include "core/store/Backups.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Colleague.h"
#include "tests/support/Papers.h"

#include <QDirIterator>
#include <QListWidget>

namespace caveat::test {

class TestBackups : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const Reviewer m_ana = person(u"Ana"_s);
    const QDateTime m_noon{QDate(2026, 3, 1), QTime(12, 0)};
    const QByteArray m_document = paperPdf(u"A paper"_s, smallStudy()) + QByteArray(4'000'000, '\n');
    std::optional<Colleague> m_user;

    QString file(const char *name = "p.caveat") const { return m_folder->filePath(QString::fromUtf8(name)); }
    Backups backups() { return Backups(m_user->file()); }

    Colleague restoreNewest()
    {
        QFile::remove(file("restored.caveat"));
        if (!backups().restore(backups().list().first(), file("restored.caveat")))
            qFatal("The backup could not be restored");
        return {file("restored.caveat"), m_ana};
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_user.emplace(file(), m_ana);
        m_user->add({u"A paper"_s}, m_document);
        m_user->answer(0, u"no"_s, u"A note"_s, u"A private note"_s);
    }

    void cleanup() { m_user.reset(); }

    void aBackupComesBackWhole()
    {
        (*m_user)->setReviewQuestion(u"Does it work?"_s);
        m_user->answer(0, u"partly"_s);
        VERIFY_OK(backups().update(m_noon));
        QCOMPARE(backups().list().first().made, m_noon);
        QVERIFY(!backups().folder().startsWith(m_folder->path()));

        Colleague restored = restoreNewest();
        QVERIFY(restored.state() == m_user->state());
        QCOMPARE(restored->reviewQuestion(), u"Does it work?");
        QCOMPARE(restored->document(restored.paper().documents(1).first()).result()->bytes, m_document);
        VERIFY_CONTAINS(errorOf(backups().restore(backups().list().first(), file())), u"exists already");
    }

    void theyRollAndHoldEachDocumentOnce()
    {
        for (int day = 0; day < 9; ++day) {
            for (int hour = 0; hour < 4; ++hour) {
                m_user->answer(1, u"no"_s, u"%1 %2"_s.arg(day).arg(hour));
                VERIFY_OK(backups().update(m_noon.addDays(day).addSecs(hour * 3600)));
            }
        }
        // Nothing has changed since.
        VERIFY_OK(backups().update(m_noon.addDays(30)));
        QStringList kept;
        for (const Backup &backup : backups().list())
            kept << backup.made.toString(u"d/H");
        QCOMPARE(kept.join(u' '), u"9/15 9/14 9/13 8/15 7/15 6/15 5/15 4/15 3/15");

        qint64 bytes = 0;
        for (QDirIterator each(backups().folder(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            bytes += each.nextFileInfo().size();
        QVERIFY(bytes < 2 * m_document.size());
    }

    void aClockPutBackDoesNotHideTheNewest()
    {
        VERIFY_OK(backups().update(m_noon));
        m_user->answer(1, u"no"_s);
        VERIFY_OK(backups().update(m_noon.addYears(-1)));
        QCOMPARE(restoreNewest().paper().answers.inOrder().size(), 2);
    }

    void workGoesOnDuringABackup_data()
    {
        QTest::addColumn<bool>("erases");
        QTest::newRow("answers") << false;
        QTest::newRow("erases") << true;
    }

    void workGoesOnDuringABackup()
    {
        QFETCH(bool, erases);
        Edit tags;
        const PaperId second = m_user->add({u"Another"_s});
        for (int i = 0; i < 5000; ++i)
            tags.changes.append({second, Tag{{QString::number(i)}}});
        (*m_user)->record(tags, m_ana);

        int pauses = 0;
        VERIFY_OK(backups().update(m_noon, [&] {
            if (++pauses == 2) {
                m_user->answer(0, u"yes"_s);
                m_user->file();
                if (erases)
                    (*m_user)->erasePapers({second}).result().value();
            }
            return false;
        }));
        QVERIFY(pauses > 2);
        QVERIFY(restoreNewest().state() == Colleague(file(), m_ana).state());
    }

    void aCancelledBackupLeavesNone()
    {
        VERIFY_OK(backups().update(m_noon, [] { return true; }));
        QVERIFY(backups().list().isEmpty());
    }

    void aDamagedProjectNeverDisplacesAGoodBackup()
    {
        VERIFY_OK(backups().update(m_noon));
        m_user->answer(1, u"no"_s);
        const Backups kept = backups();
        m_user.reset();
        written(file(), contentsOf(file()).left(20'000));
        VERIFY_CONTAINS(errorOf(kept.update(m_noon)), u"is damaged");
        QCOMPARE(kept.list().size(), 1);
    }

    void theNewestGoodOneIsOfferedForADamagedProject_data()
    {
        QTest::addColumn<int>("bytesLeft");
        QTest::newRow("cut short") << 20'000;
        QTest::newRow("emptied") << 0;
    }

    void theNewestGoodOneIsOfferedForADamagedProject()
    {
        QFETCH(int, bytesLeft);
        VERIFY_OK(backups().update(m_noon));
        const auto good = m_user->state().first;
        m_user->answer(1, u"no"_s);
        VERIFY_OK(backups().update(m_noon.addDays(1)));
        written(backups().list().first().file, "This one is damaged too");
        m_user.reset();
        const QByteArray damaged = contentsOf(file()).left(bytesLeft);
        written(file(), damaged);

        AppFixture app;
        app.window->openFiles({file()});
        VERIFY_CONTAINS(app.dialogs.questions.value(0), u"backup from 1 March 2026, 12:00");
        QCOMPARE(app.workspace().path(), app.projectPath());
        QCOMPARE(contentsOf(file()), damaged);

        app.dialogs.nextConfirmation = true;
        app.window->openFiles({file()});
        QCOMPARE(app.workspace().path(), file());
        QVERIFY(Colleague(file(), m_ana).state().first == good);
        const QFileInfoList aside = QDir(m_folder->path()).entryInfoList({u"*.damaged"_s});
        QCOMPARE(aside.size(), 1);
        QCOMPARE(contentsOf(aside.first().filePath()), damaged);
        VERIFY_CONTAINS(app.text("message"), aside.first().fileName());
    }

    void theWindowBacksUpUnaskedAndRestores()
    {
        AppFixture app;
        app.window->openFiles({m_user->file()});
        QTRY_COMPARE_WITH_TIMEOUT(backups().list().size(), 1, 60'000);
        m_user->answer(1, u"no"_s);

        app.trigger("actionBackups");
        QCOMPARE(shown<QListWidget>(app.window.get(), "backupList")->count(), 1);
        screenshot(shown(app.window.get(), "backupList")->window(), "backups");
        app.dialogs.nextFiles = {file("restored.caveat")};
        app.click("workStart");
        QTRY_COMPARE(app.workspace().path(), file("restored.caveat"));
        QCOMPARE(app.workspace().paper(app.workspace().papers().first()).answers.inOrder().size(), 1);
    }

    void theBackupsOfALostProjectCanBeFoundAndDeleted()
    {
        const Backups lost = backups();
        VERIFY_OK(lost.update(m_noon));
        m_user.reset();
        QVERIFY(QFile::remove(file()));

        AppFixture app;
        app.trigger("actionBackups");
        choose(app.window.get(), "backupProject", QDir::toNativeSeparators(m_folder->path()));
        QCOMPARE(shown<QListWidget>(app.window.get(), "backupList")->count(), 1);
        app.dialogs.nextConfirmation = true;
        app.click("deleteBackups");
        QTRY_COMPARE(shown<QListWidget>(app.window.get(), "backupList")->count(), 0);
        QVERIFY(!QFileInfo::exists(lost.folder()));
    }
};

CAVEAT_TEST(TestBackups)

} // namespace caveat::test

#include "TestBackups.moc"
