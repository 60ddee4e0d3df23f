#include "core/appraisal/Team.h"
#include "core/workspace/Importing.h"
#include "tests/support/Club.h"

using namespace caveat;
using namespace caveat::test;

class TestMerging : public QObject
{
    Q_OBJECT

private slots:
    void aLaterFileUpdatesAndAnEarlierOneDoesNot()
    {
        Club club;
        Colleague ben = club.invite(club.ben, {.blind = true});
        ben.answer(0, u"yes"_s, u"EARLIER-WORDING"_s);
        ben.answer(0, u"yes"_s, u"Sound"_s);
        ben.answer(1, u"no"_s);
        const QString first = copied(ben.file(), club.path(u"first"_s));
        const MergeReport preview = club.organiser.merge({first}, {.dryRun = true});
        QCOMPARE(std::tuple(preview.matchedPapers, preview.newPapers, preview.answers()), std::tuple(1, 0, 2));
        QVERIFY(preview.reviewers() == QList{club.ben});
        QVERIFY(club.twin().paper().answers.isEmpty());

        club.organiser.merge({first});
        QVERIFY(!contentsOf(club.organiser.file()).contains("EARLIER-WORDING"));
        ben.answer(0, u"partly"_s);
        ben.answer(0, u"no"_s);
        QCOMPARE(club.organiser.merge({ben.file()}).answers(), 1);
        QCOMPARE(club.organiser.merge({first, ben.file(), club.organiser.file()}).changes, 0);
        QCOMPARE(club.organiser.answerOf(club.ben.id, 0).value.text, u"no"_s);
        QVERIFY(club.organiser.paper().conflicts.empty());
    }

    void bothChangesAreKeptUntilSomeoneChooses()
    {
        Club club;
        club.organiser.answer(0, u"yes"_s, {}, u"Mine"_s);
        Colleague laptop = club.invite(club.olive);
        laptop.answer(0, u"no"_s);
        club.organiser.answer(0, u"partly"_s);
        QCOMPARE(club.organiser.merge({laptop.file()}).conflicts, 1);
        const QList<Answer> versions = club.organiser.paper().conflicts.at(Colleague::answerId(club.olive.id, 0));
        QCOMPARE(versions.size(), 2);

        club.organiser.set(versions.last());
        QCOMPARE(club.organiser.merge({laptop.file()}).conflicts, 0);
        QCOMPARE(club.twin().answerOf(club.olive.id, 0).privateNote, u"Mine"_s);
        laptop.merge({club.organiser.file()});
        QVERIFY(laptop.answerOf(club.olive.id, 0) == versions.last());
    }

    void answeringInTheSharedFileLeavesOnesPrivateNotesAlone()
    {
        Club club;
        club.organiser.answer(0, u"yes"_s, {}, u"Ask Priya"_s);
        club.organiser.answer(1, u"yes"_s, {}, u"Check the table"_s);
        Colleague copy = club.invite(club.olive);
        copy.answer(0, u"no"_s);
        copy.answer(1, {}, {}, u"And the figure"_s);
        QCOMPARE(club.organiser.merge({copy.file(), copy.file()}).conflicts, 0);
        QCOMPARE(club.organiser.answerOf(club.olive.id, 0).value.text, u"no"_s);
        QCOMPARE(club.organiser.answerOf(club.olive.id, 0).privateNote, u"Ask Priya"_s);
        QCOMPARE(club.organiser.answerOf(club.olive.id, 1).privateNote, u"Check the table\n\nAnd the figure"_s);
    }

    void othersPrivateNotesComeInOnlyIfAsked()
    {
        Club club;
        Colleague ben = club.invite(club.ben);
        ben.answer(0, u"no"_s, {}, u"BENS-OWN"_s);
        QCOMPARE(club.organiser.merge({ben.file()}).privateNotesLeftOut, 1);
        QVERIFY(!contentsOf(club.organiser.file()).contains("BENS-OWN"));
        ben.merge({club.organiser.file()});
        QCOMPARE(ben.answerOf(club.ben.id, 0).privateNote, u"BENS-OWN"_s);
        club.organiser.merge({ben.file()}, {.othersPrivateNotes = true});
        QCOMPARE(club.organiser.answerOf(club.ben.id, 0).privateNote, u"BENS-OWN"_s);
    }

    void confidentialCommentsAreKeptBackLikePrivateNotes()
    {
        Club club;
        const ReviewId review{club.olive.id};
        club.organiser.set(ConfidentialComments{review, u"FOR-THE-EDITOR"_s});
        Colleague ben = club.invite(club.ben);
        QVERIFY(!contentsOf(ben.file()).contains("FOR-THE-EDITOR"));
        ben.set(ConfidentialComments{{club.ben.id}, u"BENS-OWN"_s});
        Colleague laptop = club.invite(club.olive);
        laptop.set(ConfidentialComments{review, u"Also"_s});
        laptop.set(RefereeEdits{.id = review, .opening = u"Thanks."_s});
        club.organiser.set(RefereeEdits{.id = review, .opening = u"A timely study."_s});

        QCOMPARE(club.organiser.merge({ben.file(), laptop.file()}).privateNotesLeftOut, 1);
        QVERIFY(!contentsOf(club.organiser.file()).contains("BENS-OWN"));
        for (const Record &both : QList<Record>{ConfidentialComments{review, u"FOR-THE-EDITOR\n\nAlso"_s},
                                                RefereeEdits{.id = review, .opening = u"A timely study.\nThanks."_s}})
            QVERIFY(currentState(club.organiser.paper(), both).record == both);
    }

    void papersImportedApartMatchByDoiOrDocument()
    {
        Club club;
        Citation corrected = club.organiser.paper().citation;
        corrected.title = u"Sepsis"_s;
        club.organiser.set(corrected);
        club.organiser.set(Profile{.studyLine = u"Ward sepsis"_s, .data = {DataKind::Tabular}});
        Colleague ben = club.stranger(club.ben);
        ben.add({.title = u"A long title that the reader made up"_s, .year = 2024, .doi = u"10.1000/SEPSIS"_s});
        ben.set(Profile{.tasks = {Task::Classification}});
        ben.answer(0, u"yes"_s);
        Colleague cara = club.stranger(club.cara);
        cara.add({u"sepsis_final"_s}, "SEPSIS-TEXT");
        cara.answer(0, u"no"_s);
        cara.add({u"Sepsis"_s}, "ANOTHER-TEXT");

        const MergeReport report = club.organiser.merge({ben.file(), cara.file()});
        QCOMPARE(std::tuple(report.matchedPapers, report.newPapers, report.conflicts), std::tuple(1, 1, 0));
        const Paper &paper = club.organiser->paper(club.paper);
        corrected.year = 2024;
        QVERIFY(paper.citation == corrected);
        QVERIFY((paper.profile == Profile{u"Ward sepsis"_s, {DataKind::Tabular}, {Task::Classification}}));
        QCOMPARE(paper.answers.inOrder().size(), 2);
    }

    void aThirdFileCanShowThatTwoPapersAreOne()
    {
        Club club;
        QStringList files;
        for (const auto &[doi, text] : {std::pair(u"10.1/x"_s, ""), {QString(), "X"}, {u"10.1/X"_s, "X"}}) {
            Colleague other = club.stranger(person(u"Sam"_s));
            other.add({.title = QString::number(files.size()), .doi = doi}, text);
            other.answer(0, u"yes"_s);
            files << other.file();
        }
        Colleague atOnce = club.twin();
        QCOMPARE(atOnce.merge(files).newPapers, 1);
        do {
            Colleague inTurn = club.twin();
            for (const QString &file : std::as_const(files))
                inTurn.merge({file});
            QVERIFY(inTurn.state() == atOnce.state());
        } while (std::ranges::next_permutation(files).found);
        QCOMPARE(atOnce->paper(atOnce->papers().last()).answers.inOrder().size(), 3);
    }

    void papersThatAProjectKeepsApartStayApart()
    {
        Club club;
        const PaperId preprint = club.organiser.add({.title = u"Preprint"_s, .doi = u"10.1000/sepsis"_s});
        Colleague ben = club.invite(club.ben);
        ben.answer(preprint, 0, {.value = {u"no"_s}});
        club.organiser.merge({ben.file()});
        QCOMPARE(club.organiser->papers(), QList({club.paper, preprint}));
        QVERIFY(club.organiser.paper().answers.isEmpty());
        QCOMPARE(club.stranger(club.cara).merge({ben.file()}).newPapers, 2);
    }

    void aColleaguesRemovalsTakeNothingAway()
    {
        Club club;
        const Result hip{ResultId::create(), u"Hip"_s};
        club.organiser.set(hip);
        club.organiser.answer(club.paper, 0, {.value = {u"yes"_s}}, hip.id);
        Colleague ben = club.invite(club.ben);
        ben.answer(1, u"no"_s);
        for (const Record &record : QList<Record>{ben.paper().documents(1).first(), hip,
                                                  Answer{Colleague::answerId(club.olive.id, 0, hip.id)}})
            ben->erase(u"remove"_s, club.paper, record);
        shelve(*ben, {club.paper}, Shelf::Removed);

        QCOMPARE(club.organiser.merge({ben.file()}).removalsLeftOut, 3);
        const Paper &paper = club.organiser.paper();
        QCOMPARE(paper.id, club.paper);
        QCOMPARE(paper.documents(1).size(), 1);
        QVERIFY(paper.results.find(hip.id));
        QCOMPARE(paper.answers.inOrder().size(), 2);
    }

    void resultsOfOneNameBecomeOne()
    {
        Club club;
        QStringList files;
        for (const auto &[reviewer, name] : {std::pair(club.ben, u"Hip model"_s), {club.cara, u"hip  model"_s}}) {
            Colleague other = club.invite(reviewer);
            const Result result{ResultId::create(), name};
            other.set(result);
            other.answer(club.paper, 0, {.value = {u"yes"_s}}, result.id);
            files << other.file();
        }
        club.organiser.merge(files);
        for (const auto &[file, reviewer] : {std::pair(files.first(), club.ben), {files.last(), club.cara}}) {
            Colleague other(file, reviewer);
            other.answer(club.paper, 0, {.value = {u"no"_s}}, other.paper().results.inOrder().first().id);
            QCOMPARE(club.organiser.merge({other.file()}).conflicts, 0);
            const QList<Result> results = club.organiser.paper().results.inOrder();
            QCOMPARE(results.size(), 1);
            QCOMPARE(club.organiser.paper()
                         .answers.valueOr(Colleague::answerId(reviewer.id, 0, results.first().id))
                         .value.text,
                     u"no"_s);
        }
    }

    void namesakesStayTwoAndANewNameSticks()
    {
        Club club;
        const Reviewer namesake = person(u"Ben"_s);
        Colleague ben = club.invite(club.ben);
        Colleague other = club.invite(namesake);
        ben.answer(0, u"yes"_s);
        other.answer(0, u"no"_s);
        const QString early = copied(ben.file(), club.path(u"early"_s));
        club.organiser.merge({early, other.file()});
        const QList<Reviewer> everyone = club.organiser->reviewers();
        QCOMPARE(everyone.size(), 3);
        QVERIFY(distinctName(club.ben, everyone).startsWith("Ben ("_L1));

        ben->setUser({club.ben.id, u"B. Adeyemi"_s});
        club.organiser.merge({ben.file(), early});
        QCOMPARE(club.organiser->reviewer(club.ben.id).name, u"B. Adeyemi"_s);
        QCOMPARE(distinctName(namesake, club.organiser->reviewers()), u"Ben"_s);
    }

    void verdictsAndRemarksChangedTwiceKeepBothTexts()
    {
        Club club;
        const ReviewId review{club.olive.id};
        const auto remark = [id = RemarkId::create(), review](const QString &detail) {
            return Remark{.id = id, .review = review, .title = u"Leak"_s, .detail = detail};
        };
        club.organiser.set(remark({}));
        Colleague laptop = club.invite(club.olive);
        laptop.set(Verdict{review, u"Not ready."_s});
        laptop.set(remark(u"See table 2."_s));
        club.organiser.set(Verdict{review, u"Promising, but small."_s});
        club.organiser.set(remark(u"Patients on both sides."_s));
        club.organiser.merge({laptop.file()});
        QCOMPARE(club.organiser.paper().verdicts.valueOr(review).text, u"Promising, but small.\n\nNot ready."_s);
        QVERIFY(club.organiser.paper().remarks.inOrder()
                == QList{remark(u"Patients on both sides.\n\nSee table 2."_s)});
    }
};

CAVEAT_TEST(TestMerging)
#include "TestMerging.moc"
