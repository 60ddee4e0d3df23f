#include "tests/support/Papers.h"
#include "tests/ui/library/LibraryApp.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QListWidget>

namespace caveat::test {

class TestLibraryScreen : public QObject
{
    Q_OBJECT

    /// Stroke has a flag, Échography has none yet, and Sepsis is not started.
    static void fill(LibraryApp &app)
    {
        importFiles(app.workspace(),
                    {app.file("a.ris", risRecord({u"Stroke"_s, {u"Young, A"_s}, 2019}, u"We used troponin."_s)
                                           + risRecord({u"Sepsis"_s, {u"Zoe Adams"_s}})
                                           + risRecord({u"Échography"_s, {u"Moss, B"_s}, 2023}))});
        storeAnswers(app.workspace(), app.workspace().user(), app.workspace().papers().at(0), "quick", u"5=no"_s);
        storeAnswers(app.workspace(), app.workspace().user(), app.workspace().papers().at(2), "quick",
                     u"1=yes 2=yes"_s);
        new QAbstractItemModelTester(app.table()->model(), app.window.get());
        QTRY_COMPARE(app.column(PaperModel::ProgressColumn), u"1 of 12,Not started,2 of 12"_s);
    }

private slots:
    void sortsByAnyColumnAndKeepsTheSelection()
    {
        LibraryApp app;
        fill(app);
        app.clickRow(0);
        const auto sortedBy = [&](PaperModel::Column column) {
            const QHeaderView *header = app.table()->header();
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(column) + 15, 5});
            return app.column();
        };
        QCOMPARE(sortedBy(PaperModel::TitleColumn), u"Échography,Sepsis,Stroke"_s);
        QCOMPARE(app.table()->selectionModel()->selectedRows().value(0).data().toString(), u"Stroke"_s);
        QCOMPARE(sortedBy(PaperModel::AuthorsColumn), u"Sepsis,Échography,Stroke"_s);
        QCOMPARE(sortedBy(PaperModel::YearColumn), u"Stroke,Échography,Sepsis"_s);
        QCOMPARE(sortedBy(PaperModel::YearColumn), u"Échography,Stroke,Sepsis"_s);
        QCOMPARE(sortedBy(PaperModel::ProgressColumn), u"Sepsis,Stroke,Échography"_s);
        QCOMPARE(sortedBy(PaperModel::FlagsColumn), u"Sepsis,Échography,Stroke"_s);
    }

    void searchesAndFilters()
    {
        LibraryApp app;
        fill(app);
        app.press(QKeySequence::Find);
        QVERIFY(shown(app.window.get(), "librarySearch")->hasFocus());
        app.type("librarySearch", u"tropo"_s);
        QCOMPARE(app.column(), u"Stroke"_s);
        QCOMPARE(app.column(PaperModel::FoundColumn), u"Abstract"_s);
        VERIFY_CONTAINS(app.text("paperCount"), u"1 of 3");
        app.click("clearFilters");
        app.choose("progressFilter", u"Under way"_s);
        QCOMPARE(app.column(), u"Stroke,Échography"_s);
        app.choose("flagFilter", u"A critical flag"_s);
        QCOMPARE(app.column(), u"Stroke"_s);
        app.click("clearFilters");
        app.choose("flagFilter",
                   sheetsOf(app.workspace(), app.workspace().papers().first()).first().row({u"5"_s})->item->title);
        QCOMPARE(app.column(), u"Stroke"_s);
    }

    void tagsSeveralPapersAtOnce()
    {
        LibraryApp app;
        fill(app);
        app.clickRow(0);
        app.clickRow(2, Qt::ControlModifier);
        app.type("newTag", u"<b>R&D\n"_s);
        QCOMPARE(app.column(PaperModel::TagsColumn), u"<b>R&D,,<b>R&D"_s);
        QTRY_COMPARE(shown(app.window.get(), "tagFilter")->property("count"), 2);
        app.choose("tagFilter", u"R&D"_s);
        QCOMPARE(app.column(), u"Stroke,Échography"_s);

        app.clickRow(0);
        const auto *tags = shown<QListWidget>(app.window.get(), "tags");
        QTest::mouseClick(tags->viewport(), Qt::LeftButton, {}, {9, tags->visualItemRect(tags->item(0)).center().y()});
        QTRY_COMPARE(app.column(), u"Échography"_s);
    }

    void removesAndBringsBack()
    {
        LibraryApp app;
        fill(app);
        app.clickRow(1);
        app.press(QKeySequence::Delete);
        QCOMPARE(app.column(), u"Stroke,Échography"_s);
        app.click("undoRemove");
        QCOMPARE(app.column(), u"Stroke,Sepsis,Échography"_s);
        app.clickRow(0);
        app.click("remove");
        app.click("showRemoved");
        QCOMPARE(app.column(), u"Stroke"_s);
        app.clickRow(0);
        app.click("remove");
        QCOMPARE(app.column(PaperModel::ProgressColumn), u"1 of 12,Not started,2 of 12"_s);
    }

    void aPaperWithNoFileGetsItsCitationAndThenItsFile()
    {
        LibraryApp app;
        app.click("startWithoutFile");
        app.type("title", u"On paper only"_s);
        app.type("doi", u"https://doi.org/10.1000/x"_s);
        app.dialogs.nextFiles = {app.file("scan.pdf", paperPdf(u"Its printed title"_s, {u"Text."_s}))};
        app.click("attach");
        QTRY_COMPARE(app.column(PaperModel::FileColumn), u"PDF"_s);
        app.restart();
        QCOMPARE(app.workspace().listed(app.workspace().papers().first()).citation,
                 Citation({u"On paper only"_s, {}, {}, {}, u"10.1000/x"_s}));
    }

    void exportsThePapersShownAndSaysSo()
    {
        LibraryApp app;
        fill(app);
        app.type("librarySearch", u"stroke"_s);
        const QString path = app.folder.filePath(u"answers.csv"_s);
        app.dialogs.nextFiles = {path};
        app.trigger("exportAnswers");
        QTRY_VERIFY(app.text("libraryMessage").contains(u"only the papers shown: 1 of 3"));
        QCOMPARE(contentsOf(path).count("\r\n"), 2);

        app.dialogs.nextFiles = {path};
        app.trigger("actionExport");
        QTRY_VERIFY(app.text("libraryMessage").contains(u"3 answer"));
        app.dialogs.nextFiles = {app.projectPath()};
        app.trigger("exportReferences");
        QTRY_VERIFY(app.text("libraryMessage").contains(u"is the project itself"));
    }
};

CAVEAT_TEST(TestLibraryScreen)

} // namespace caveat::test

#include "TestLibraryScreen.moc"
