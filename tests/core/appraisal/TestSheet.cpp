#include "tests/support/Appraisals.h"

#include <QRandomGenerator>

namespace caveat::test {

class TestSheet : public QObject
{
    Q_OBJECT

    static QString suggested(const Sheet &sheet, const QString &item)
    {
        const Option *option = sheet.row({item})->suggested;
        return option ? option->id.text : QString();
    }

private slots:
    void severityFollowsTheMeaning()
    {
        Desk desk;
        const auto severity = [&](const QString &item, const QString &value) {
            desk.answer("robust-ml", item + u'=' + value);
            return desk.sheet("robust-ml").row({item})->severity();
        };
        QCOMPARE(severity(u"patient-split"_s, u"no"_s), Severity::Critical);
        QCOMPARE(severity(u"patient-split"_s, u"partly"_s), Severity::Major);
        QCOMPARE(severity(u"patient-split"_s, u"unclear"_s), Severity::Critical);
        QCOMPARE(severity(u"patient-split"_s, u"yes"_s), std::nullopt);
        QCOMPARE(severity(u"patient-split"_s, u"na"_s), std::nullopt);
        QCOMPARE(severity(u"calibration"_s, u"partly"_s), Severity::Minor);
        QCOMPARE(severity(u"workflow"_s, u"partly"_s), Severity::Minor);
    }

    void aNewAnswerClearsAChangedSeverity()
    {
        Desk desk;
        desk.answer("quick", u"9=no"_s);
        Answer answer = desk.stored("quick", u"9"_s);
        answer.severity = {Severity::Critical, u"Risks are quoted to patients"_s};
        desk.paper.answers.put(answer);
        desk.answer("quick", u"9=no"_s);
        QCOMPARE(desk.sheet("quick").tally().criticalFlags, 1);
        desk.answer("quick", u"9=partly"_s);
        QCOMPARE(desk.sheet("quick").row({u"9"_s})->severity(), Severity::Minor);
    }

    void unansweredAndExcludedAreNeverNo()
    {
        Desk desk;
        desk.answer("prime", u"1.1=yes 1.2=na 1.3=conflicting"_s);
        const Tally tally = desk.sheet("prime").tally(0);
        QCOMPARE(tally.applicable, 4);
        QCOMPARE(tally.answered(), 2);
        QCOMPARE(tally.met, 1);
        QCOMPARE(tally.unmet, 1);
        QCOMPARE(desk.sheet("prime").progress(0).done, 3);
        QCOMPARE(desk.sheet("prime").tally(1).answered(), 0);
    }

    void theProfileSwitchesOffWithoutErasing()
    {
        Desk desk;
        desk.answer("robust-ml", u"preprocessing-leakage=no"_s);
        desk.paper.profile.stages = {Stage::Evaluation};
        QCOMPARE(desk.sheet("robust-ml").tally().flags(), 0);
        QCOMPARE(desk.sheet("tripod-ai").progress().total, 44);
        desk.paper.profile.stages.insert(Stage::Development);
        QCOMPARE(desk.sheet("robust-ml").tally().criticalFlags, 1);
        QCOMPARE(desk.sheet("tripod-ai").progress().total, 52);
    }

    void metricsScore_data()
    {
        QTest::addColumn<QString>("yes");
        QTest::addColumn<double>("score");
        QTest::addColumn<QString>("category");
        QTest::newRow("one item") << u"C1 C2 C3 C4 C5 3"_s << 9.2 << u"Very low"_s;
        QTest::newRow("no condition") << u"1 2 3"_s << 24.9 << u"Low"_s;
        QTest::newRow("hand-crafted") << u"C1 C3 C4 2 3 6 8 11 12 13 15 18 20 21 26"_s << 57.8 << u"Moderate"_s;
        QTest::newRow("deep") << u"C5 2 3 5 6 7 11 13 17 18 19 20 21 22 23 24 25 26 28 29 30"_s << 81.3
                              << u"Excellent"_s;
        QTest::newRow("rounding decides") << u"C1 C2 C3 C4 C5 1 3 8 26"_s << 20.0 << u"Low"_s;
        QTest::newRow("C2 needs C1") << u"C2 9 1 2 3"_s << 24.9 << u"Low"_s;
    }

    void metricsScore()
    {
        QFETCH(QString, yes);
        Desk desk;
        desk.answerAll("metrics", u"no"_s);
        for (const QString &item : yes.split(u' '))
            desk.answer("metrics", item + "=yes"_L1);
        const Score score = desk.sheet("metrics").score().value();
        QTEST(score.value, "score");
        QTEST(score.category, "category");
    }

    void noScoreUntilEveryActiveItemIsAnswered()
    {
        Desk desk;
        desk.answerAll("metrics", u"yes"_s);
        desk.answer("metrics", u"17="_s);
        QVERIFY(!desk.sheet("metrics").score());
        desk.answer("metrics", u"C5=no"_s);
        QCOMPARE(desk.sheet("metrics").score()->value, 100.0);
        QCOMPARE(desk.sheet("metrics").tally().flags(), 0);
        desk.answer("metrics", u"C3="_s);
        QVERIFY(!desk.sheet("metrics").score());
        desk.answerAll("prime", u"yes"_s);
        QVERIFY(!desk.sheet("prime").score());
    }

    void probastRules()
    {
        Desk desk;
        const auto after = [&](const QString &answers, const QString &judgement) {
            desk.answer("probast", answers);
            return suggested(desk.sheet("probast"), judgement);
        };
        QCOMPARE(after(u"1.1=yes"_s, u"1.bias"_s), u"");
        QCOMPARE(after(u"1.2=probably-yes"_s, u"1.bias"_s), u"low");
        QCOMPARE(after(u"1.2=no-information"_s, u"1.bias"_s), u"unclear");
        QCOMPARE(after(u"1.1=probably-no"_s, u"1.bias"_s), u"high");
        QCOMPARE(after(u"1.2="_s, u"overall.bias"_s), u"high");

        desk.answerAll("probast", u"yes"_s);
        QCOMPARE(after(u"4.1=yes"_s, u"overall.bias"_s), u"low");
        QCOMPARE(after(u"2.1=no-information"_s, u"overall.bias"_s), u"unclear");
        QCOMPARE(after(u"4.1=no"_s, u"overall.bias"_s), u"high");
        // The reviewer's own judgement of a domain is what the overall rule reads.
        QCOMPARE(after(u"4.bias=low"_s, u"overall.bias"_s), u"unclear");
        QVERIFY(desk.sheet("probast").row({u"4.bias"_s})->departsFromRule());

        QCOMPARE(after(u"1.applicability=low 2.applicability=low"_s, u"overall.applicability"_s), u"");
        QCOMPARE(after(u"3.applicability=low"_s, u"overall.applicability"_s), u"low");
        QCOMPARE(after(u"3.applicability=high"_s, u"overall.applicability"_s), u"high");
    }

    void aResultInheritsUntilItDiffers()
    {
        Desk desk;
        desk.answerAll("probast", u"yes"_s);
        desk.answer("probast", u"4.8=no 4.bias=high 1.bias=low"_s);
        const ResultId internal = desk.addResult(u"Internal"_s, Testing::Internal);
        const ResultId external = desk.addResult(u"External"_s, Testing::External);
        desk.answer("probast", u"1.2=no"_s, internal);

        QCOMPARE(desk.sheet("probast", external).tally().applicable, 17);
        QCOMPARE(suggested(desk.sheet("probast", external), u"4.bias"_s), u"low");
        QVERIFY(desk.sheet("probast", external).row({u"1.bias"_s})->inherited);
        // The study's "low" must not cover a result whose own answers are worse.
        QVERIFY(!desk.sheet("probast", internal).row({u"1.bias"_s})->chosen);
        QCOMPARE(desk.sheet("probast", internal).tally().unmet, 2);
        QCOMPARE(desk.sheet("probast").tally().unmet, 1);
    }

    void aViewSharesTheAnswers()
    {
        Desk desk;
        desk.answer("clear", u"1=no 15=yes"_s);
        Appraisal appraisal = desk.begin(builtIn("clear"));
        appraisal.view = {u"clear-s"_s};
        desk.paper.appraisals.put(appraisal);
        QCOMPARE(desk.sheet("clear").name(), u"CLEAR-S");
        QCOMPARE(desk.sheet("clear").tally().applicable, 43);
        QCOMPARE(desk.sheet("clear").tally().answered(), 1);
    }

    void aPlanEndsInAdvice()
    {
        Desk desk;
        const Advice advice = builtIn("pickering-plan")->advice.value();
        desk.answer("pickering-plan", u"wanted=yes"_s);
        QCOMPARE(desk.sheet("pickering-plan").advice(), QString());
        desk.answerAll("pickering-plan", u"yes"_s);
        QCOMPARE(desk.sheet("pickering-plan").advice(), advice.clear);
        desk.answer("pickering-plan", u"wanted=unclear"_s);
        QCOMPARE(desk.sheet("pickering-plan").advice(), advice.open);
        desk.answerAll("pickering-plan", u"no"_s);
        QCOMPARE(desk.sheet("pickering-plan").advice(), advice.critical);
    }

    void everyFlaggedAnswerReachesTheSummary()
    {
        QRandomGenerator random(20);
        for (int round = 0; round < 20; ++round) {
            Desk desk;
            int flagged = 0;
            int critical = 0;
            for (const ChecklistPtr &checklist : builtInChecklists()) {
                const Appraisal appraisal = desk.begin(checklist);
                for (const Item &item : checklist->items) {
                    if (random.bounded(4) > 0)
                        desk.paper.answers.put(
                            {{appraisal.id, item.id}, item.options.at(random.bounded(item.options.size())).id});
                }
                const Tally tally = Sheet(desk.paper, appraisal, checklist).tally();
                QVERIFY(tally.answered() <= tally.applicable);
                flagged += tally.flags();
                critical += tally.criticalFlags;
            }
            const Summary summary = desk.summary();
            QVERIFY(std::ranges::is_sorted(summary.flags, std::greater(), &Point::severity));
            for (const Point &flag : summary.flags) {
                flagged -= flag.grounds.size();
                critical -= std::ranges::count(flag.grounds, Severity::Critical, &Ground::severity);
                QCOMPARE(flag.severity, std::ranges::max(flag.grounds, {}, &Ground::severity).severity);
            }
            QCOMPARE(flagged, 0);
            QCOMPARE(critical, 0);
        }
    }
};

CAVEAT_TEST(TestSheet)

} // namespace caveat::test

#include "TestSheet.moc"
