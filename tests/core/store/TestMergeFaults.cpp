#include "core/store/Database.h"
#include "tests/support/Club.h"

using namespace caveat;
using namespace caveat::test;

class TestMergeFaults : public QObject
{
    Q_OBJECT

    static QString returnedByBen(Club &club)
    {
        club.organiser.answer(0, u"yes"_s);
        Colleague ben = club.invite(club.ben);
        ben.answer(1, u"no"_s);
        ben.answer(1, u"partly"_s);
        return ben.file();
    }

    static void verifyRefused(Club &club, const QString &bad, const QString &cause)
    {
        Colleague cara = club.invite(club.cara);
        cara.answer(0, u"no"_s);
        const QByteArray before = contentsOf(club.organiser.file());
        const QString error = errorOf(club.organiser.tryMerge({cara.file(), bad}));
        VERIFY_CONTAINS(error, bad);
        VERIFY_CONTAINS(error, cause);
        QCOMPARE(contentsOf(club.organiser.file()), before);
    }

private slots:
    void anAlteredFileChangesNothing_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const char *sql, const char *cause) {
            QTest::newRow(name) << QString::fromUtf8(sql) << QString::fromUtf8(cause);
        };
        row("trigger", "CREATE TRIGGER t AFTER INSERT ON paper BEGIN DELETE FROM revision; END", "triggers or views");
        row("column", "ALTER TABLE reviewer ADD COLUMN extra", "tables are not Caveat's");
        row("newer", "PRAGMA user_version = 99", "newer version");
        row("foreign", "PRAGMA application_id = 7", "not a Caveat project");
        row("document", "UPDATE document SET bytes = 'changed'", "has been changed");
        row("checklist", "UPDATE checklist SET json = replace(json, 'patients', 'people')",
            "checklists has been changed");
        row("record", "UPDATE revision SET value = '{' WHERE kind = 'answer'", "cannot be read");
        row("kind", "UPDATE revision SET kind = 'spell' WHERE kind = 'answer'", "cannot be read");
        row("subject", "UPDATE revision SET subject = subject || 'x' WHERE kind = 'answer'", "wrong name");
        row("paper id", "UPDATE paper SET id = 'first'", "has no id");
        row("circle", "INSERT INTO revision_parent SELECT revision, parent FROM revision_parent",
            "does not hold together");
        row("one record replaces another",
            "INSERT INTO revision_parent SELECT a.id, b.id FROM revision a, revision b WHERE a.kind = 'answer' AND b.kind = 'citation'",
            "does not hold together");
    }
    void anAlteredFileChangesNothing()
    {
        QFETCH(QString, sql);
        QFETCH(QString, cause);
        Club club;
        const QString bad = returnedByBen(club);
        Database(bad).execute(sql);
        verifyRefused(club, bad, cause);
    }

    void aFileCannotHideOurWorkByNamingIt()
    {
        Club club;
        const QString bad = returnedByBen(club);
        club.organiser.answer(5, u"no"_s);
        const QVariant ours = Database(club.organiser.file()).value(u"SELECT id FROM revision ORDER BY number DESC"_s);
        Database(bad).execute(u"INSERT INTO revision_parent SELECT ?, id FROM revision ORDER BY number DESC LIMIT 1"_s,
                              {ours});
        verifyRefused(club, bad, u"contradicts"_s);
    }

    void whatIsNotAWholeProjectIsRefused()
    {
        Club club;
        const QByteArray whole = contentsOf(returnedByBen(club));
        verifyRefused(club, written(club.path(u"cut"_s), whole.left(whole.size() / 2)), u"damaged or cut short"_s);
        verifyRefused(club, written(club.path(u"empty"_s), {}), u"not a Caveat project"_s);
        verifyRefused(club, written(club.path(u"text"_s), "Dear Olive, here it is."), u"not a Caveat project"_s);
        verifyRefused(club, club.path(u"missing"_s), u"does not exist"_s);
    }

    void theOtherFileIsNeverWrittenTo()
    {
        Club club;
        QVERIFY(QDir(club.folder.path()).mkdir(u"inbox"_s));
        const QString file = copied(returnedByBen(club), club.path(u"inbox/ben"_s));
        Database(file).execute(u"PRAGMA journal_mode = WAL"_s);
        QFile::setPermissions(file, QFile::ReadOwner);
        const QByteArray before = contentsOf(file);
        QCOMPARE(club.organiser.merge({file}).answers(), 1);
        QCOMPARE(contentsOf(file), before);
        QCOMPARE(QFileInfo(file).dir().entryList(QDir::Files), QStringList{u"ben.caveat"_s});
    }
};

CAVEAT_TEST(TestMergeFaults)
#include "TestMergeFaults.moc"
