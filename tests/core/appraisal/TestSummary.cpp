#include "core/appraisal/CarryOver.h"
#include "core/appraisal/Wording.h"
#include "tests/support/Appraisals.h"

namespace caveat::test {

class TestSummary : public QObject
{
    Q_OBJECT

private slots:
    void aSilentPaperIsNotACleanOne()
    {
        Desk desk;
        desk.answerAll("robust-ml", u"yes"_s);
        QCOMPARE(overview(desk.summary()), u"The answers raise no flags.");
        desk.answer("robust-ml", u"patient-split=unclear final-metrics=unclear"_s);
        QCOMPARE(overview(desk.summary()), u"2 critical points cannot be judged.");
        QVERIFY(desk.summary().flags.isEmpty());
    }

    void aPartFinishedAppraisalSaysSo()
    {
        Desk desk;
        desk.begin(builtIn("quick"));
        QCOMPARE(overview(desk.summary()), u"Nothing has been answered yet.");
        desk.answer("quick", u"1=yes"_s);
        VERIFY_CONTAINS(overview(desk.summary()), u"critical questions not answered yet");
        VERIFY_CONTAINS(completeness(desk.summary()), u"not finished: 1 of 12");
    }

    void flagsOfOneFindingShowAsOneAtTheHighestSeverity()
    {
        Desk desk;
        desk.answer("prime", u"6.1=no"_s);
        desk.answer("claim", u"20=no"_s);
        desk.answer("robust-ml", u"patient-split=no"_s);
        const Summary summary = desk.summary();
        QCOMPARE(summary.flags.size(), 2);
        QCOMPARE(summary.flags.first().severity, Severity::Critical);
        QCOMPARE(summary.flags.first().grounds.size(), 2);
        QCOMPARE(headline(summary.flags.first()), builtIn("robust-ml")->item({u"patient-split"_s})->flag);
    }

    void onlyAPlainNoGetsTheItemsHeadline()
    {
        Desk desk;
        desk.answer("prime", u"2.3=conflicting"_s);
        QVERIFY(headline(desk.summary().flags.first()).startsWith(u"Conflicting: "));
    }

    void aFlagOnOneResultIsNotOutOfSight()
    {
        Desk desk;
        desk.answerAll("robust-ml", u"yes"_s);
        const ResultId spine = desk.addResult(u"Spine"_s);
        const ResultId hip = desk.addResult(u"Hip"_s);
        desk.answer("robust-ml", u"patient-split=no"_s, spine);
        QCOMPARE(desk.summary().flags.size(), 1);
        QCOMPARE(desk.summary().flags.first().grounds.first().resultName, u"Spine");
        QVERIFY(desk.summary(hip).flags.isEmpty());
        for (const Point &strength : desk.summary().strengths)
            QVERIFY(strength.grounds.first().item->id.text != u"patient-split");
    }

    void ownFlagsTakeTheirPlaceBySeverity()
    {
        Desk desk;
        desk.answer("quick", u"9=no"_s);
        desk.paper.remarks.put({RemarkId::create(), desk.review, RemarkKind::Flag, Severity::Critical, u"Mine"_s});
        desk.paper.remarks.put(
            {RemarkId::create(), {ReviewerId::create()}, RemarkKind::Flag, Severity::Critical, u"Theirs"_s});
        QCOMPARE(desk.summary().flags.size(), 2);
        QCOMPARE(headline(desk.summary().flags.first()), u"Mine");
    }

    void reportedButDoneBadlyIsNoContradiction()
    {
        Desk desk;
        desk.answer("robust-ml", u"missing-data=no"_s);
        desk.answer("prime", u"2.3=yes"_s);
        QCOMPARE(desk.summary().contradictions.size(), 0);
        desk.answer("tripod-ai", u"11=no"_s);
        QCOMPARE(desk.summary().contradictions.size(), 1);
        desk.answer("probast", u"4.4=yes"_s);
        QCOMPARE(desk.summary().contradictions.size(), 3);
    }

    void aSecondChecklistIsOfferedQuotesButNoAnswers()
    {
        Desk desk;
        const Quote quote{.text = u"Gaps were filled with the median."_s, .page = 3};
        Answer answer = desk.stored("robust-ml", u"missing-data"_s);
        answer.value = {u"partly"_s};
        answer.quotes = {quote};
        desk.paper.answers.put(answer);

        const QList<Sheet> sheets{desk.sheet("robust-ml"), desk.sheet("tripod-ai")};
        const Row &row = *sheets.last().row({u"11"_s});
        const CarryOver offered = carryOver(sheets, sheets.last(), row);
        QCOMPARE(offered.quotes, QList{quote});
        QCOMPARE(offered.answers.size(), 1);
        QCOMPARE(offered.answers.first().given.item->finding, row.item->finding);
        QVERIFY(!row.chosen && row.answer.quotes.isEmpty());
        QVERIFY(carryOver(sheets, sheets.last(), *sheets.last().row({u"18f"_s})).quotes.isEmpty());
    }
};

CAVEAT_TEST(TestSummary)

} // namespace caveat::test

#include "TestSummary.moc"
