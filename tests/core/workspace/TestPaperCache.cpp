#include "core/workspace/Exporting.h"
#include "core/workspace/Tagging.h"
#include "tests/support/Colleague.h"
#include "tests/support/Library.h"

#include <QSignalSpy>

namespace caveat::test {

class TestPaperCache : public QObject
{
    Q_OBJECT

    struct AnsweredLibrary : ScratchLibrary
    {
        explicit AnsweredLibrary(int count)
        {
            importFiles(*workspace, {file("search.ris", madeUpExport(count))});
            papers = workspace->papers();
            for (const PaperId &paper : std::as_const(papers))
                storeAnswers(*workspace, user, paper, "quick", u"1=yes 2=no"_s);
            reopen();
        }

        qsizetype loadedCount() const
        {
            return std::ranges::count_if(papers, [this](const PaperId &id) { return workspace->isLoaded(id); });
        }

        QList<PaperId> papers;
    };

private slots:
    void papersThatWereOnlyReadLeaveMemory()
    {
        const AnsweredLibrary library(30);
        Workspace &workspace = *library.workspace;
        storeAnswers(workspace, library.user, library.papers.at(0), "quick", u"3=no"_s);
        const Paper second = workspace.paper(library.papers.at(1));
        for (const PaperId &paper : library.papers.mid(2))
            workspace.record({.changes = {{paper, Reading{{library.user.id}, {}, true}}}}, library.user);
        QTRY_COMPARE(library.loadedCount(), 5);
        QVERIFY(workspace.isLoaded(library.papers.first()) && workspace.isLoaded(library.papers.last()));
        QCOMPARE(workspace.listed(second.id).citation, second.citation);
        QVERIFY(workspace.paper(second.id) == second);
        QVERIFY(workspace.paper(library.papers.at(2)).readings.valueOr({library.user.id}).suggestionsShown);
    }

    void taggingReadsNoPaperAndShowsBeforeItIsSaved()
    {
        AnsweredLibrary library(120);
        Workspace &workspace = *library.workspace;
        const auto isTaggedAndAnswered = [](const Paper &paper) {
            return paper.tags.find({u"included"_s}) && paper.answers.inOrder().size() == 2;
        };
        {
            Database other(workspace.path());
            other.execute(u"BEGIN IMMEDIATE"_s);
            addTag(workspace, library.papers, u"included"_s);
            QCOMPARE(library.loadedCount(), 0);
            const QList<Paper> copies = Snapshot(workspace, library.papers).read({}).value();
            QVERIFY(std::ranges::equal(copies, library.papers, {}, &Paper::id));
            QVERIFY(std::ranges::all_of(copies, isTaggedAndAnswered));
            QVERIFY(isTaggedAndAnswered(workspace.paper(library.papers.first())));
            QVERIFY(workspace.hasUnsaved());
        }
        removeTag(workspace, {library.papers.first()}, {u"included"_s});
        library.reopen();
        QVERIFY(library.workspace->paper(library.papers.first()).tags.isEmpty());
        QVERIFY(isTaggedAndAnswered(library.workspace->paper(library.papers.last())));
    }

    void workStaysInMemoryAfterAnothersChange()
    {
        const AnsweredLibrary library(12);
        Workspace &workspace = *library.workspace;
        for (const PaperId &paper : library.papers.first(8))
            storeAnswers(workspace, library.user, paper, "quick", u"3=no"_s);
        VERIFY_OK(workspace.flush());
        addTag(*Colleague(workspace.path(), person(u"Ben"_s)), library.papers, u"seen"_s);
        QTRY_COMPARE(tagsInUse(workspace).size(), 1);
        QCOMPARE(library.loadedCount(), 8);
    }

    void anExportThatHasLostAPaperIsNotWritten()
    {
        const AnsweredLibrary library(3);
        const Snapshot before(*library.workspace, library.papers);
        VERIFY_OK(library.workspace->erasePapers({library.papers.last()}).result());
        const QString path = library.folder.filePath(u"answers.csv"_s);
        VERIFY_CONTAINS(errorOf(exportPapers(before, {path})), u"merged or erased");
        QVERIFY(!QFileInfo::exists(path));
    }

    void twoWindowsEndWithTheSamePapers()
    {
        const AnsweredLibrary library(12);
        Colleague ana(library.workspace->path(), library.user);
        Colleague ben(library.workspace->path(), person(u"Ben"_s));
        QRandomGenerator random(8);
        std::map<std::pair<PaperId, AnswerId>, QString> notes;
        const QSignalSpy reloads(&*ana, &Workspace::reloaded);
        for (int step = 0; step < 150; ++step) {
            Colleague &user = random.bounded(2) == 0 ? ana : ben;
            const PaperId paper = library.papers.at(random.bounded(12));
            const int item = random.bounded(3);
            if (random.bounded(3) == 0) {
                addTag(*user, {paper}, QString::number(step));
            } else {
                user.answer(paper, item, {.note = QString::number(step)});
                notes[{paper, Colleague::answerId(user->user().id, item)}] = QString::number(step);
            }
            QTest::qWait(random.bounded(12));
            for (const auto &[place, note] : notes) {
                if (place.second.appraisal.review.reviewer == user->user().id)
                    QCOMPARE(user->paper(place.first).answers.valueOr(place.second).note, note);
            }
        }
        QTRY_VERIFY(ana.state() == ben.state());
        QVERIFY(!reloads.isEmpty());
        for (const PaperId &paper : library.papers)
            QVERIFY(ana->paper(paper).conflicts.empty());
    }
};

CAVEAT_TEST(TestPaperCache)

} // namespace caveat::test

#include "TestPaperCache.moc"
