#include "tests/ui/numbers/NumbersFixture.h"

namespace caveat::test {

/// The checks of three worked appraisals, as a reviewer would type them.
class TestNumbersPages : public QObject
{
    Q_OBJECT

private slots:
    void morenoSanchezScores()
    {
        const NumbersFixture app;
        screenshot(app.screen, "numbers-fit-empty");
        const QString forest = app.check(u"positives=29 negatives=61 acc=.75 sens=.58 spec=.83 ppv=.62 f1=.60"_s);
        VERIFY_CONTAINS(forest, u"one 2×2 table (TP 17, FN 12, FP 10, TN 51), but only if digits were cut");

        click(app.screen, "openTable");
        QCOMPARE(app.text("sensitivity_limits"), u"40.7% to 74.5%"_s);
        VERIFY_CONTAINS(app.text("outcomeSentence"), u"(95% CI 65.8% to 83.3%), against 67.8% for saying that nobody");
        VERIFY_CONTAINS(app.checks().last().sentence, u"worked out from the paper's scores");
        app.fill(u"prevalence=10%"_s);
        VERIFY_CONTAINS(visibleText(app.screen), u"At a prevalence of 10.0%, PPV would be 28.4%");
        VERIFY_CONTAINS(visibleText(app.screen), u"100 would have the condition: the model would find 59 and miss 41");
        screenshot(app.screen, "numbers-table");

        app.screen->showTool(NumbersTool::Fit);
        VERIFY_CONTAINS(app.check(u"sens=.48 spec=.85 bacc=.64"_s), u"balanced accuracy would be 0.660 to 0.670");
    }

    void netayawijitScores()
    {
        const NumbersFixture app;
        VERIFY_CONTAINS(app.check(u"acc=96.91 sens=99.5 spec=97.3"_s),
                        u"accuracy lies between sensitivity and specificity");
        app.fill(u"prevalence=34.9"_s);
        VERIFY_CONTAINS(visibleText(app.screen), u"would put it at 98.02% to 98.12% against the 96.91% printed");
        choose(app.screen, "averaged", u"folds"_s);
        QCOMPARE(app.text("outcomeHeadline"), u"No contradiction among the scores"_s);

        VERIFY_CONTAINS(app.check(u"sens=99.5 spec=97.3 prevalence=34.9 npv=99.7"_s), u"do not contradict each other");
        app.fill(u"ppv=96.2"_s);
        VERIFY_CONTAINS(visibleText(app.screen), u"would put it at 95.08% to 95.28% against the 96.2% printed");

        for (const QString &size : {u"300"_s, u"240"_s}) {
            int unreachable = 0;
            for (const QString &accuracy : u"96.8 97.1 96.5 97.3 96.9"_s.split(u' '))
                unreachable += app.check(u"total=%1 acc=%2"_s.arg(size, accuracy)).contains(u"No count out of") ? 1 : 0;
            QCOMPARE(unreachable, 4);
        }
    }

    void hsiehScores()
    {
        const NumbersFixture app;
        VERIFY_CONTAINS(
            app.check(u"positives=1,110 total=5,164 sens=80.2 spec=94.9 acc=91.7 ppv=81.1 npv=94.6 dor=74.80"_s),
            u"one 2×2 table (TP 890, FN 220, FP 208, TN 3,846).");
        const QString spine =
            app.check(u"positives=7860 total=18175 sens=83.5 spec=88.3 acc=86.2 ppv=84.5 npv=87.6 dor=38.22"_s);
        VERIFY_CONTAINS(spine, u"can come from 2 different 2×2 tables");
        VERIFY_CONTAINS(spine, u"TP 6,565, FN 1,295, FP 1,208, TN 9,107");
        VERIFY_CONTAINS(spine, u"TP 6,566, FN 1,294, FP 1,209, TN 9,106");
        screenshot(app.screen, "numbers-fit");
        VERIFY_CONTAINS(app.check(u"negatives=816 total=2388 prevalence=79.0%"_s), u"put prevalence at 65.83%");
    }

    void developmentSizes()
    {
        const NumbersFixture app(NumbersTool::Size);
        screenshot(app.screen, "numbers-size-empty");
        const QString small = app.check(u"patients=209 events=67 parameters=11"_s);
        VERIFY_CONTAINS(small, u"at least 870 patients");
        VERIFY_CONTAINS(small, u"Events per parameter: 6.1");
        VERIFY_CONTAINS(small, u"Patients per parameter: 19.0");
        screenshot(app.screen, "numbers-size");
        const QString large = app.check(u"patients=1200 prevalence=34.9% parameters=8"_s);
        VERIFY_CONTAINS(large, u"at least 620 patients");
        VERIFY_CONTAINS(large, u"The sample meets Riley's minimum");
    }

    void otherKindsOfStudy()
    {
        const NumbersFixture app(NumbersTool::Size);
        choose(app.screen, "type", u"time to event"_s);
        choose(app.screen, "strength", u"Cox-Snell"_s);
        app.fill(u"parameters=20 csrsquared=0.051 rate=0.065 meanfup=2.07 timepoint=2"_s);
        QCOMPARE(app.text("outcomeHeadline"), u"At least 3,429 patients are needed"_s);
        choose(app.screen, "type", u"measurement"_s);
        app.fill(u"rsquared=0.9 intercept=26.7 sd=8.7"_s);
        QCOMPARE(app.text("outcomeHeadline"), u"At least 254 patients are needed"_s);
        choose(app.screen, "type", u"Validate"_s);
        app.fill(u"patients=90 events=29 cstatistic=0.8"_s);
        VERIFY_CONTAINS(app.text("outcomeHeadline"), u"Too few patients to test the model precisely");
        screenshot(app.screen, "numbers-size-validation");
    }

    void sumsOfSplits()
    {
        const NumbersFixture app(NumbersTool::Split);
        screenshot(app.screen, "numbers-split-empty");
        QCOMPARE(shown(app.screen, "scaling")->visibleRegion().boundingRect(), shown(app.screen, "scaling")->rect());
        const QString moreno = app.check(u"included=299 training=280 test=120 training-share=70"_s);
        VERIFY_CONTAINS(moreno, u"280 + 120 = 400, against 299 included: 101 too many");
        VERIFY_CONTAINS(moreno, u"would divide 299 into 209 and 90");
        VERIFY_CONTAINS(app.check(u"included=1500 included-events=524 non-events=977"_s), u"524 + 977 = 1,501");
        VERIFY_CONTAINS(app.check(u"assessed=86,977 excluded=58,149 training=7,307 test=18,175 second-test=3,346"_s),
                        u"No problem found");
        VERIFY_CONTAINS(app.check(u"assessed=30,958 excluded=18,097 training=5,633 test=5,164 second-test=2,060"_s),
                        u"against 12,861 included: 4 unaccounted for");
        app.fill(u"external=34 test-events=1110"_s);
        screenshot(app.screen, "numbers-split-wide");
    }

    void leakageAndClassMix()
    {
        const NumbersFixture app(NumbersTool::Split);
        app.fill(u"included=1500 included-events=524 training=1200 training-events=419 test=300 test-events=105"_s);
        choose(app.screen, "assignment", u"stratified"_s);
        VERIFY_CONTAINS(app.text("outcomeSentence"), u"too little to rule out leakage");
        choose(app.screen, "imputation", u"With the test data"_s);
        choose(app.screen, "scaling", u"With the test data"_s);
        VERIFY_CONTAINS(app.text("outcomeHeadline"), u"The test data were not kept apart");
        VERIFY_CONTAINS(shown(app.screen, "splitDiagram")->accessibleDescription(), u"Scaling used the test data");
        app.fill(u"training-events=374 test-events=150"_s);
        VERIFY_CONTAINS(visibleText(app.screen), u"Test: 50.0% are events, against 31.2% in training");
        screenshot(app.screen, "numbers-split");
    }

    void showsWhyAValueIsUndefined()
    {
        const NumbersFixture app(NumbersTool::Table);
        screenshot(app.screen, "numbers-table-empty");
        app.fill(u"tp=0 fp=0 fn=100 tn=900"_s);
        QCOMPARE(app.text("ppv"), u"undefined"_s);
        QCOMPARE(app.text("ppv_limits"), u"The model called nobody positive."_s);
        screenshot(app.screen, "numbers-table-undefined");
        app.fill(u"fn=<b>x"_s);
        QCOMPARE(app.text("outcomeHeadline"), u"Check “False negatives”"_s);
        QVERIFY(allShown(app.screen, "ppv").isEmpty());
    }

    void searchesAHugeSetInTheBackground()
    {
        const NumbersFixture app;
        app.fill(u"positives=4000000 negatives=4000000 acc=0.7"_s);
        QVERIFY(!shown(app.screen, "flagCheck")->isEnabled());
        QTRY_COMPARE(app.text("outcomeHeadline"), u"The reported scores fit"_s);
        QTRY_COMPARE(app.checks().size(), 1);
    }
};

CAVEAT_TEST(TestNumbersPages)

} // namespace caveat::test

#include "TestNumbersPages.moc"
