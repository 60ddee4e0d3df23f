#include "core/store/Backups.h"
#include "tests/support/Colleague.h"
#include "tests/ui/library/LibraryApp.h"

#include <QDirIterator>

namespace caveat::test {

class TestErasing : public QObject
{
    Q_OBJECT

    static QByteArray everyByteUnder(const QString &folder)
    {
        QByteArray bytes;
        for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
            bytes += contentsOf(each.next());
        return bytes;
    }

private slots:
    void nothingOfThePaperIsLeft_data()
    {
        QTest::addColumn<bool>("fromBackups");
        QTest::newRow("project and backups") << true;
        QTest::newRow("project alone") << false;
    }

    void nothingOfThePaperIsLeft()
    {
        QFETCH(bool, fromBackups);
        LibraryApp app;
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"p.caveat"_s);
        {
            Colleague user(path, app.workspace().user());
            const PaperId secret = user.add({u"SECRET title"_s}, QByteArray("SECRET text ").repeated(2000));
            const PaperId other = user.add({u"Public title"_s}, "Public text");
            for (int i = 0; i < 60; ++i) {
                user.answer(secret, i % 12, {.note = u"SECRET note %1"_s.arg(i), .privateNote = u"SECRET"_s});
                user.answer(other, i % 12, {.note = u"Public note %1"_s.arg(i)});
            }
            VERIFY_OK(Backups(user.file()).update(QDateTime::currentDateTime()));
        }
        app.window->openFiles({path});
        app.clickRow(0);
        app.click("remove");
        app.click("showRemoved");
        QCOMPARE(app.column(), u"SECRET title");
        app.clickRow(0);
        app.click("erase");
        QTest::keyClick(shown(app.window.get(), "eraseFromBackups")->window(), Qt::Key_Return);
        QVERIFY(!app.has("eraseFromBackups"));
        QCOMPARE(app.workspace().papers(Shelf::Removed).size(), 1);
        app.click("erase");
        screenshot(shown(app.window.get(), "eraseFromBackups")->window(), "erase");
        if (!fromBackups)
            app.click("eraseFromBackups");
        app.click("workStart");
        QTRY_VERIFY(app.text("message").contains(u"Erased from the project"));
        QCOMPARE(app.column(), u"Public title");
        QVERIFY(!app.has("showRemoved"));
        QVERIFY(!app.workspace().undoStack().canUndo());

        const Backups backups(path);
        QVERIFY(!everyByteUnder(folder.path()).contains("SECRET"));
        QCOMPARE(everyByteUnder(backups.folder()).contains("SECRET"), !fromBackups);
        for (const QString &place : {folder.path(), backups.folder()})
            QVERIFY(everyByteUnder(place).contains("Public note 59") && everyByteUnder(place).contains("Public text"));
    }

    void anotherWindowFollowsAndGoesOnSaving()
    {
        const QTemporaryDir folder;
        Colleague ana(folder.filePath(u"p.caveat"_s), person(u"Ana"_s));
        const PaperId kept = ana.add({u"Kept"_s});
        const PaperId erased = ana.add({u"Erased"_s});
        Colleague ben(ana.file(), person(u"Ben"_s));
        VERIFY_OK(ana->erasePapers({erased}).result());
        QTRY_COMPARE(ben->papers(), QList{kept});
        ben.answer(0, u"no"_s);
        VERIFY_OK(ben->flush());
    }

    void aDocumentThatAnotherPaperHasStays()
    {
        const QTemporaryDir folder;
        Colleague ana(folder.filePath(u"p.caveat"_s), person(u"Ana"_s));
        const PaperId erased = ana.add({u"Erased"_s}, "A shared supplement");
        const Attachment supplement = ana.paper().documents(1).first();
        ana->edit({}, ana.add({u"Kept"_s}), supplement);
        VERIFY_OK(ana->erasePapers({erased}).result());
        QCOMPARE(ana->document(supplement).result()->bytes, "A shared supplement");
    }
};

CAVEAT_TEST(TestErasing)

} // namespace caveat::test

#include "TestErasing.moc"
