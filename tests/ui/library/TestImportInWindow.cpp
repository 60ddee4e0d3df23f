#include "tests/support/Papers.h"
#include "tests/ui/library/LibraryApp.h"
#include "ui/library/Intake.h"

#include <QDropEvent>
#include <QMimeData>

namespace caveat::test {

class TestImportInWindow : public QObject
{
    Q_OBJECT

private slots:
    void saysWhatCameOfAnImportAndUndoesIt()
    {
        LibraryApp app;
        app.import({app.file("search.txt", risRecord({u"One"_s}) + risRecord({u"one"_s}) + risRecord({{}, {}, 2020})
                                               + risRecord({u"Two"_s})),
                    app.file("junk.pdf", "plain words"),
                    app.file("cut.pdf", truncated(paperPdf(u"Cut"_s, {u"Text."_s})))});
        QTRY_COMPARE(app.column(), u"One,Two"_s);
        for (const QString &part :
             {u"3 record"_s, u"1 duplicate"_s, u"search.txt, line 9"_s, u"junk.pdf is not"_s, u"cut.pdf"_s})
            VERIFY_CONTAINS(app.text("importMessage"), part);
        app.screenshot("library-imported");
        app.click("undoImport");
        QCOMPARE(app.column(), QString());
        QVERIFY(!app.has("undoImport"));
    }

    void aDroppedPdfGoesToItsRecord()
    {
        LibraryApp app;
        const QString title = u"Deep learning for silent atrial fibrillation"_s;
        app.import({app.file("a.ris", risRecord({title}) + risRecord({u"Another"_s}))});
        QTRY_COMPARE(app.column(PaperModel::FileColumn), u","_s);

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(app.file("a.pdf", paperPdf(title, {u"Text."_s})))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window.get(), &enter);
        QCoreApplication::sendEvent(app.window.get(), &drop);
        QTRY_VERIFY(app.text("importMessage").contains(u"attached"));
        app.showScreen(u"Library"_s);
        QCOMPARE(app.column(PaperModel::FileColumn), u"PDF,"_s);
    }

    void theUserPicksTheEncodingByItsPreview()
    {
        LibraryApp app;
        app.import({app.file("old.ris", "TY  - JOUR\nTI  - \xd1\xe5\xf0\xe4\xf6\xe5\nER  -\n")});
        QTRY_VERIFY(app.has("encodingChoice"));
        QVERIFY(app.workspace().papers().isEmpty());
        app.choose("importEncoding", u"Cyrillic"_s);
        VERIFY_CONTAINS(app.text("encodingPreview"), u"Сердце");
        app.screenshot("library-encoding");
        app.click("importWithEncoding");
        QTRY_COMPARE(app.column(), u"Сердце"_s);
        QVERIFY(!app.has("encodingChoice"));
    }

    void aLongImportCanBeStopped()
    {
        LibraryApp app;
        const auto stopOnceShown = [&] {
            if (!app.has("stopImport"))
                return;
            app.screenshot("library-importing");
            app.click("stopImport");
        };
        connect(app.window->findChild<Intake *>(), &Intake::progressed, this, stopOnceShown);
        app.import({app.file("long.ris", madeUpExport(400)), app.file("next.ris", risRecord({u"Never reached"_s}))});
        QTRY_VERIFY(app.text("importMessage").contains(u"stopped"));
        QVERIFY(!app.has("importProgress"));
        QVERIFY(app.workspace().papers().size() < 400);
        app.trigger("actionUndo");
        QVERIFY(app.workspace().papers().isEmpty());
    }
};

CAVEAT_TEST(TestImportInWindow)

} // namespace caveat::test

#include "TestImportInWindow.moc"
