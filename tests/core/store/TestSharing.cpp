#include "core/appraisal/Team.h"
#include "core/workspace/Appraising.h"
#include "tests/support/Club.h"

using namespace caveat;
using namespace caveat::test;

class TestSharing : public QObject
{
    Q_OBJECT

private slots:
    void aCopyHoldsCurrentValuesAndNoEarlierWording()
    {
        Club club;
        club.organiser.answer(0, u"no"_s, u"FIRST-THOUGHT"_s, u"PRIVATE-DOUBT"_s);
        club.organiser.answer(0, u"yes"_s, u"Second thought"_s);
        Colleague ben = club.invite(club.ben);
        QCOMPARE(ben.answerOf(club.olive.id, 0).note, u"Second thought"_s);
        QCOMPARE(ben->reviewer(club.olive.id).name, u"Olive"_s);
        QCOMPARE(ben->document(ben.paper().documents(1).first()).result()->bytes, "SEPSIS-TEXT");
        QVERIFY(!contentsOf(ben.file()).contains("FIRST-THOUGHT"));
        QVERIFY(!contentsOf(ben.file()).contains("PRIVATE-DOUBT"));

        QCOMPARE(club.invite(club.ben, {.privateNotes = true}).answerOf(club.olive.id, 0).privateNote,
                 u"PRIVATE-DOUBT"_s);
        QVERIFY(!contentsOf(club.invite(club.ben, {.documents = false}).file()).contains("SEPSIS-TEXT"));
    }

    void aColleagueCanSupplyADocumentThatWasLeftOut()
    {
        Club club;
        Colleague ben = club.invite(club.ben, {.documents = false});
        const Attachment listed = ben.paper().documents(1).first();
        QVERIFY(!ben->document(listed).result());
        QCOMPARE(ben.add({}, "SEPSIS-TEXT"), club.paper);
        QCOMPARE(ben->document(listed).result()->bytes, "SEPSIS-TEXT");
    }

    void nothingOfOtherPapersIsInIt()
    {
        Club club;
        const PaperId other = club.organiser.add({u"OTHER-TITLE"_s}, "OTHER-TEXT");
        const Reviewer outsider = person(u"OTHER-REVIEWER"_s);
        club.organiser->record(beginning(club.organiser->paper(other), {outsider.id}, {builtIn(u"claim"_s)}), outsider);
        club.organiser->setBookmark({other});
        const QByteArray bytes = contentsOf(club.invite(club.ben, {{club.paper}}).file());
        for (const QString &trace :
             {u"OTHER-"_s, other.toString(), outsider.id.toString(), builtIn(u"claim"_s)->hash.text})
            QVERIFY2(!bytes.contains(trace.toUtf8()), qPrintable(trace));
    }

    void aBlindCopyHoldsNoOnesWorkInAnyByte()
    {
        Club club;
        Colleague cara = club.invite(club.cara);
        cara.answer(1, u"partly"_s, u"SECRET note"_s);
        club.organiser.merge({cara.file()});
        const ReviewId review{club.olive.id};
        club.organiser.answer(0, u"no"_s, u"SECRET note"_s, u"SECRET private"_s);
        club.organiser.set(Verdict{review, u"SECRET verdict"_s});
        club.organiser.set(Remark{.id = RemarkId::create(), .review = review, .title = u"SECRET flag"_s});
        club.organiser.set(SavedCheck{.id = CheckId::create(), .review = review, .title = u"SECRET check"_s});
        club.organiser.set(Answer{Colleague::answerId(consensusReviewer().id, 0), {u"no"_s}, u"SECRET consensus"_s});
        club.organiser.set(Tag{{u"SECRET tag"_s}});
        club.organiser.set(Profile{.studyLine = u"Predicts sepsis"_s});

        Colleague ben = club.invite(club.ben, {.blind = true, .privateNotes = true});
        for (const QString &trace :
             {u"SECRET"_s, u"Cara"_s, club.cara.id.toString(), consensusReviewer().id.toString()})
            QVERIFY2(!contentsOf(ben.file()).contains(trace.toUtf8()), qPrintable(trace));
        QVERIFY(ben.paper().answers.isEmpty() && ben.paper().appraisals.isEmpty());
        QCOMPARE(ben.paper().profile.studyLine, u"Predicts sepsis"_s);
        QVERIFY(ben->checklistCopies().contains(builtIn()->hash));
    }

    void itNeverWritesOverTheOpenProject()
    {
        Club club;
        const QByteArray before = contentsOf(club.organiser.file());
        QVERIFY(QFile::link(club.organiser.file(), club.path(u"link"_s)));
        for (const QString &path : {club.organiser.file(), club.path(u"link"_s), club.path(u"./club"_s)})
            VERIFY_CONTAINS(errorOf(club.organiser->share(path, {{club.paper}}).result()), u"is the open project"_s);
        VERIFY_CONTAINS(errorOf(club.organiser->share(club.path(u"no/where"_s), {{club.paper}}).result()),
                        u"where.caveat"_s);
        QCOMPARE(contentsOf(club.organiser.file()), before);
    }
};

CAVEAT_TEST(TestSharing)
#include "TestSharing.moc"
