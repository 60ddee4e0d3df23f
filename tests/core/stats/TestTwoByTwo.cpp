#include "core/stats/TwoByTwoText.h"
#include "tests/core/stats/Reference.h"

#include <QRandomGenerator>

namespace caveat::test {

class TestTwoByTwo : public QObject
{
    Q_OBJECT

private slots:
    void theCommandAgreesWithTheReference()
    {
        SKIP_WITHOUT_SHARED();
        const QList<QJsonObject> cases = referenceCases(u"twobytwo.json"_s);
        QVERIFY(!cases.isEmpty());
        for (QJsonObject expected : cases) {
            QStringList words{u"numbers"_s, u"table"_s, u"--json"_s};
            for (const QString &cell : {u"tp"_s, u"fp"_s, u"fn"_s, u"tn"_s})
                words << "--"_L1 + cell << QString::number(expected[cell].toInteger());
            const QString id = expected.take(u"id").toString();
            const QString difference = firstDifference(runCaveat(words).json().object(), expected);
            QVERIFY2(difference.isEmpty(), qPrintable(id + u' ' + difference));
        }
    }

    void theCommandNamesTheOptionThatIsWrong()
    {
        const Run run = runCaveat(u"numbers table --tp 5 --fp -1 --fn 2 --tn 9"_s.split(u' '));
        QVERIFY(run.exitCode != 0);
        VERIFY_CONTAINS(run.err, u"--fp: “-1” is not a count");
        VERIFY_CONTAINS(runCaveat(u"numbers table --tp 5"_s.split(u' ')).err, u"All four counts are needed");
        VERIFY_CONTAINS(runCaveat({u"numbers"_s, u"tabel"_s}).err, u"There is no tool “tabel”");
    }

    void everyValueIsInsideItsLimitsOrHasAReason()
    {
        for (int code = 0; code < 256; ++code) {
            const TwoByTwo table{code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6};
            for (const Measure measure : tableMeasures) {
                const Estimate estimate = estimateOf(measure, table);
                QCOMPARE(estimate.reason.isEmpty(), estimate.value && estimate.limits);
                if (estimate.limits) {
                    QVERIFY(estimate.limits->lower <= *estimate.value + 1e-12);
                    QVERIFY(estimate.limits->upper >= *estimate.value - 1e-12);
                }
            }
        }
    }

    void limitsWithNoReferenceCoverTheTruth()
    {
        const TwoByTwo population{16, 12, 4, 68};
        QRandomGenerator random(7);
        constexpr int samples = 2000;
        QMap<Measure, int> covered;
        for (int i = 0; i < samples; ++i) {
            TwoByTwo sample;
            for (int person = 0; person < 300; ++person) {
                const int draw = random.bounded(100);
                ++(draw < 16 ? sample.tp : draw < 28 ? sample.fp : draw < 32 ? sample.fn : sample.tn);
            }
            for (const Measure measure : {Measure::F1, Measure::BalancedAccuracy, Measure::Mcc}) {
                const Interval limits = estimateOf(measure, sample).limits.value();
                const double truth = valueOf(measure, population).value();
                covered[measure] += limits.lower <= truth && truth <= limits.upper ? 1 : 0;
            }
        }
        for (const int count : std::as_const(covered))
            QVERIFY2(std::abs(count - samples * 0.95) < samples * 0.015, qPrintable(QString::number(count)));
    }

    void carriesPredictiveValuesToAnotherPrevalence()
    {
        const TwoByTwo table{90, 10, 10, 90};
        QCOMPARE(predictiveValueAt(Measure::Ppv, table, 0.1).value.value(), 0.5);
        QCOMPARE(predictiveValueAt(Measure::Npv, table, 0.1).value.value(), 81.0 / 82);
        QCOMPARE(predictiveValueAt(Measure::Ppv, {9, 0, 1, 10}, 0.1).value.value(), 1.0);
        QCOMPARE(scaledTo(1000, table, 0.1).value(), (TwoByTwo{90, 90, 10, 810}));
        QVERIFY(!scaledTo(1000, {5, 0, 1, 0}, 0.1));
    }

    void readsNumbersAsTheyArePrinted()
    {
        QCOMPARE(readNumber(u"96,91\u00a0%"_s).value(), (PrintedNumber{9691, 4, true}));
        QCOMPARE(readNumber(u" .810"_s).value(), (PrintedNumber{810, 3}));
        QCOMPARE(readNumber(u"−0·2"_s).value(), (PrintedNumber{-2, 1}));
        for (const QString &bad : {u""_s, u"%"_s, u"0.8.1"_s, u"high"_s, u"0.1234567890"_s})
            QVERIFY(!readNumber(bad));
        for (const QString &count : {u"1110"_s, u"1,110"_s, u"1.110"_s, u"1\u202f110"_s})
            QCOMPARE(readCount(count).value(), 1110);
        for (const QString &bad : {u"1.5"_s, u"0.500"_s, u"1,110.000"_s, u"-3"_s, u"99999999999999999999"_s})
            QVERIFY(!readCount(bad));
        QCOMPARE(percentText(0.99996), u"99.996%"_s);
    }
};

CAVEAT_TEST(TestTwoByTwo)

} // namespace caveat::test

#include "TestTwoByTwo.moc"
