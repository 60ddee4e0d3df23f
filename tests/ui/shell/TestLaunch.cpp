#include "core/store/Backups.h"
#include "tests/support/Colleague.h"
#include "tests/support/Driver.h"
#include "tests/support/Library.h"
#include "ui/shell/Launch.h"

#include <QLabel>
#include <QTreeView>

namespace caveat::test {

/// On a library that is too long to be read before the window shows.
class TestLaunch : public QObject
{
    Q_OBJECT

    struct LongLibrary : ScratchLibrary
    {
        LongLibrary()
        {
            importFiles(*workspace, {file("search.ris", madeUpExport(250))});
            papers = workspace->papers();
            path = workspace->path();
        }

        std::unique_ptr<MainWindow> launch(const QStringList &files = {})
        {
            workspace.reset();
            return launchWindow(path, IfMissing::Fail, user, files, dialogs).value();
        }

        QList<PaperId> papers;
        QString path;
        ScriptedDialogs dialogs;
    };

private slots:
    void everyPaperIsListedInOrder()
    {
        LongLibrary library;
        const auto window = library.launch();
        QCOMPARE(window->workspace().papers(), library.papers);
        QCOMPARE(shown<QTreeView>(window.get(), "papers")->model()->rowCount(), 250);
        QVERIFY(!Workspace::openStart(library.path, library.user).value()->isComplete());
    }

    void itResumesInAPaperFarDownTheList()
    {
        LongLibrary library;
        const PaperId last = library.papers.at(200);
        storeAnswers(*library.workspace, library.user, last, "quick", u"1=no"_s);
        library.workspace->setBookmark({last, {u"quick"_s}, {u"2"_s}});
        const auto window = library.launch();
        VERIFY_CONTAINS(shown<QLabel>(window.get(), "question")->text(), builtIn()->items.at(1).question.left(12));
        QCOMPARE(window->workspace().papers(), library.papers);
        QCOMPARE(window->workspace().paper(last).answers.inOrder().size(), 1);
    }

    void aFileNamedAtLaunchJoinsAPaperFarDownTheList()
    {
        LongLibrary library;
        const QString again =
            library.file("again.ris", risRecord(library.workspace->listed(library.papers.last()).citation));
        const auto window = library.launch({again});
        QTRY_VERIFY(visibleText(window.get()).contains(u"1 duplicate"));
        QCOMPARE(window->workspace().papers(), library.papers);
    }

    void damageFarDownTheListIsRecovered()
    {
        LongLibrary library;
        library.workspace.reset();
        VERIFY_OK(Backups(library.path).update(QDateTime::currentDateTime()));
        Database(library.path).execute(u"UPDATE revision SET value = '{' WHERE kind = 'citation' AND paper = 240"_s);
        library.dialogs.nextConfirmation = true;
        const auto window = library.launch();
        VERIFY_CONTAINS(visibleText(window.get()), u"This is the backup from");
        QCOMPARE(window->workspace().papers(), library.papers);
    }
};

CAVEAT_TEST(TestLaunch)

} // namespace caveat::test

#include "TestLaunch.moc"
