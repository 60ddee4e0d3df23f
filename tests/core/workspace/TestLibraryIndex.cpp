#include "core/workspace/LibraryIndex.h"
#include "core/workspace/Tagging.h"
#include "tests/support/Library.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

namespace caveat::test {

class TestLibraryIndex : public QObject
{
    Q_OBJECT

private slots:
    void everyWordMustBeginSomeWord()
    {
        WordIndex index;
        const PaperId a = PaperId::create();
        const PaperId b = PaperId::create();
        index.put(a, TextSource::Citation, u"Moreno-Sánchez: heart failure 心力衰竭"_s);
        index.put(a, TextSource::Notes, u"leakage"_s);
        index.put(b, TextSource::Citation, u"Heart valves"_s);
        QCOMPARE(index.search(u"HEA"_s).size(), 2);
        QCOMPARE(index.search(u"sanch leak"_s),
                 SearchHits({{a, TextSources(TextSource::Citation) | TextSource::Notes}}));
        QCOMPARE(index.search(u"衰竭"_s).keys(), QList{a});
        QVERIFY(index.search(u"eart"_s).isEmpty());
        QVERIFY(index.search(u"valves leakage"_s).isEmpty());
        index.put(a, TextSource::Notes, u"mended"_s);
        QVERIFY(index.search(u"leak"_s).isEmpty());
    }

    void findsTextsAndOwnNotesAndFollowsEdits()
    {
        ScratchLibrary library;
        importFiles(*library.workspace,
                    {library.file("a.ris", risRecord({u"Listed"_s}, u"We used troponin."_s)),
                     library.file("b.pdf", paperPdf(u"A paper with its text"_s, {u"Digoxin was given."_s})),
                     library.file("c.pdf", scannedPdf())});
        const QList<PaperId> papers = library.workspace->papers();
        storeAnswers(*library.workspace, library.user, papers.at(0), "quick", u"1=no"_s);
        const Reviewer other{ReviewerId::create(), u"Ben"_s};
        library.workspace->record({.changes = {{papers.at(0), Verdict{{other.id}, u"hidden"_s}}}}, other);
        library.reopen();

        LibraryIndex index(*library.workspace);
        index.includeDocuments();
        QTRY_COMPARE(index.papersToRead() + index.documentsToRead(), 0);
        QVERIFY(!library.workspace->isLoaded(papers.at(0)));
        QCOMPARE(index.standing(papers.at(0))->progress.done, 1);
        QCOMPARE(index.search(u"troponin"_s), SearchHits({{papers.at(0), TextSource::Abstract}}));
        QCOMPARE(index.search(u"digoxin"_s), SearchHits({{papers.at(1), TextSource::Documents}}));
        QVERIFY(index.search(u"hidden"_s).isEmpty());
        QCOMPARE(index.unsearchable(), 1);

        library.workspace->edit({}, papers.at(2), Verdict{{library.user.id}, u"Overfitted"_s});
        library.workspace->erase({}, papers.at(1), library.workspace->listed(papers.at(1)).documents(1).first());
        QTRY_COMPARE(index.search(u"overfit"_s).keys(), QList{papers.at(2)});
        QTRY_VERIFY(index.search(u"digoxin"_s).isEmpty());
    }

    void onlyAFinishedPaperCountsAsUnflagged()
    {
        const PaperFilter filter{.flags = FlagFilter::Unflagged};
        const auto admits = [&](const Standing &standing) { return filter.admits({}, &standing); };
        QVERIFY(admits({.progress = {3, 3}}));
        QVERIFY(!admits({}) && !admits({.progress = {2, 3}}) && !admits({.progress = {3, 3}, .queries = 1}));
        QVERIFY(!filter.admits({}, nullptr));
    }

    void tagsAreInTheListing()
    {
        ScratchLibrary library;
        const PaperId a = addPaperWithoutFile(*library.workspace, {u"A"_s});
        const PaperId b = addPaperWithoutFile(*library.workspace, {u"B"_s});
        addTag(*library.workspace, {a}, u" To  read "_s);
        addTag(*library.workspace, {a, b}, u"to read"_s);
        removeTag(*library.workspace, {a}, {u"To read"_s});
        library.reopen();
        QCOMPARE(tagsInUse(*library.workspace), QList<TagName>{{u"To read"_s}});
        QVERIFY(library.workspace->listed(a).tags.isEmpty());
    }
};

CAVEAT_TEST(TestLibraryIndex)

} // namespace caveat::test

#include "TestLibraryIndex.moc"
