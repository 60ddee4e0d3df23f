#include "tests/support/Library.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

#include <QJsonArray>

namespace caveat::test {

class TestReferenceImport : public QObject
{
    Q_OBJECT

    static PreparedFile document(const Citation &citation, const QString &name = u"paper.pdf"_s)
    {
        return {sourceFile(paperPdf(citation.title, {name + citation.doi}), name), citation};
    }

    static ImportTally importReferences(const ScratchLibrary &library, const QList<Citation> &citations)
    {
        QByteArray bytes;
        for (const Citation &citation : citations)
            bytes += risRecord(citation);
        return importFiles(*library.workspace, {library.file("search.ris", bytes)});
    }

private slots:
    void joinsDuplicatesAndNothingElse()
    {
        const ScratchLibrary library;
        const QStringList lee{u"Lée, Jane"_s};
        const QList<Citation> search{{u"One"_s, lee, 2020, {}, u"10.1000/AB"_s},
                                     {u"One, retitled"_s, {}, {}, u"Heart"_s, u"10.1000/ab"_s},
                                     {u"ONE."_s, {u"Lee J"_s}, 2020},
                                     {u"One"_s, lee, 2020, {}, u"10.1000/other"_s},
                                     {u"Two"_s, lee, 2020},
                                     {u"Two"_s, lee, 2021},
                                     {u"Two"_s, {u"Kim, S"_s}, 2020},
                                     {u"Two"_s, {u"Jane Lee"_s}, 2020, {}, u"10.1000/two"_s},
                                     {u"Two"_s, lee, 2020, {}, u"10.1000/two.erratum"_s}};
        const ImportTally tally = importReferences(library, search);
        QCOMPARE(tally.added, 6);
        QCOMPARE(tally.duplicates, 3);
        QCOMPARE(tally.filledIn, 2);
        const QList<PaperId> papers = library.workspace->papers();
        QCOMPARE(library.workspace->listed(papers.at(0)).citation,
                 Citation({u"One"_s, lee, 2020, u"Heart"_s, u"10.1000/AB"_s}));
        QCOMPARE(library.workspace->listed(papers.at(2)).citation.doi, u"10.1000/two"_s);

        const ImportTally again = importReferences(library, search);
        QCOMPARE(again.duplicates, search.size());
        QVERIFY(!again.changedAnything());
        QCOMPARE(library.workspace->undoStack().count(), 1);
    }

    void oneUndoTakesBackAWholeImport()
    {
        ScratchLibrary library;
        importReferences(library, {{u"Old"_s, {}, {}, {}, u"10.1000/old"_s}});
        const QString search = library.file("b.ris", risRecord({u"Old"_s, {}, 2020, {}, u"10.1000/old"_s})
                                                         + risRecord({u"New"_s}, u"Aim."_s));
        importFiles(*library.workspace,
                    {search, library.file("c.pdf", paperPdf(u"A paper on its own"_s, {u"Text."_s}))});
        const QList<PaperId> papers = library.workspace->papers();
        QCOMPARE(papers.size(), 3);

        library.workspace->undoStack().undo();
        QCOMPARE(library.titles(), QStringList{u"Old"_s});
        QVERIFY(!library.workspace->listed(papers.first()).citation.year);
        library.workspace->undoStack().redo();
        library.reopen();
        QCOMPARE(library.workspace->papers(), papers);
        QCOMPARE(library.workspace->listed(papers.first()).citation.year, 2020);
        QCOMPARE(library.workspace->paper(papers.at(1)).publication.abstract, u"Aim."_s);
        QVERIFY(library.workspace->document(library.workspace->listed(papers.at(2)).documents(1).first()).result());
    }

    void importingAgainBringsBackWhatWasRemoved()
    {
        const ScratchLibrary library;
        importReferences(library, {{u"One"_s}});
        library.workspace->undoStack().undo();
        QCOMPARE(importReferences(library, {{u"One"_s}}).broughtBack, 1);
        QCOMPARE(library.titles(), QStringList{u"One"_s});
    }

    void aDocumentFindsItsRecord()
    {
        const ScratchLibrary library;
        Workspace &workspace = *library.workspace;
        importReferences(library, {{u"By DOI"_s, {}, {}, {}, u"10.1000/a"_s},
                                   {u"By title."_s},
                                   {u"Reply"_s, {}, {}, {}, u"10.1000/r"_s},
                                   {u"Editorial"_s, {}, 2019},
                                   {u"Editorial"_s, {}, 2023}});
        const QList<PaperId> records = workspace.papers();
        QCOMPARE(addPaper(workspace, document({u"Misread"_s, {}, {}, {}, u"10.1000/A"_s})).paper, records.at(0));
        QCOMPARE(workspace.listed(records.at(0)).citation.title, u"By DOI"_s);
        QCOMPARE(workspace.listed(records.at(0)).documents(1).first().role, DocumentRole::Main);
        QCOMPARE(addPaper(workspace, document({u"By Title"_s})).paper, records.at(1));
        QVERIFY(addPaper(workspace, document({u"Reply"_s, {}, {}, {}, u"10.1000/another"_s})).isNew);
        QVERIFY(addPaper(workspace, document({u"Editorial"_s})).isNew);
        QVERIFY(addPaper(workspace, document({u"Cites the first"_s, {}, {}, {}, u"10.1000/a"_s})).isNew);
    }

    void aReferenceFillsInAPaperThatCameAsADocument()
    {
        const ScratchLibrary library;
        addPaper(*library.workspace, document({u"Known by title"_s}));
        addPaper(*library.workspace, document({u"scan17"_s, {}, {}, {}, u"10.1000/b"_s}, u"scan17.pdf"_s));
        const QList<Citation> full{{u"Known by title"_s, {u"Lee, J"_s}, 2020, u"Heart"_s, u"10.1000/a"_s},
                                   {u"Its real title"_s, {}, 2021, {}, u"10.1000/b"_s}};
        QCOMPARE(importReferences(library, full).filledIn, 2);
        QCOMPARE(library.workspace->papers().size(), 2);
        for (int i = 0; i < 2; ++i)
            QCOMPARE(library.workspace->listed(library.workspace->papers().at(i)).citation, full.at(i));
    }

    void theCommandTakesPapersAndExportsAndNamesWhatItLeftOut()
    {
        const ScratchLibrary library;
        const QString project = library.folder.filePath(u"new.caveat"_s);
        const QString title = u"Deep learning for silent atrial fibrillation"_s;
        const Run run =
            runCaveat({u"import"_s, project, library.file("a.dat", risRecord({title}) + risRecord({{}, {}, 2020})),
                       library.file("a.pdf", paperPdf(title, {u"Text."_s})),
                       library.file("old.ris", "TY  - JOUR\nTI  - Caf\xe9\nER  -\n")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, u"a.dat, line 5");
        VERIFY_CONTAINS(run.err, u"--encoding");
        VERIFY_CONTAINS(run.out, u"Attached to");
        QCOMPARE(runCaveat({u"import"_s, project, library.folder.filePath(u"old.ris"_s), u"--encoding=windows-1252"_s})
                     .exitCode,
                 0);
        const QJsonArray listed = runCaveat({u"list"_s, project, u"--json"_s}).json().array();
        QCOMPARE(listed.size(), 2);
        QCOMPARE(listed[1]["title"_L1].toString(), u"Café"_s);
    }
};

CAVEAT_TEST(TestReferenceImport)

} // namespace caveat::test

#include "TestReferenceImport.moc"
