#include "core/stats/MeasureFraction.h"
#include "core/stats/fit/FitText.h"
#include "tests/core/stats/Reference.h"

#include <QRandomGenerator>

namespace caveat::test {
namespace {

FitInput fitInput(const QString &typed)
{
    return readFitInput(typedFields(typed)).value();
}

FitVerdict verdictOn(const QString &typed)
{
    return checkFit(fitInput(typed)).verdict;
}

QString allSaidOn(const QString &typed)
{
    const Explanation explanation = explainFit(fitInput(typed), checkFit(fitInput(typed)));
    return explanation.sentence + u'\n' + explanation.working.join(u'\n');
}

QJsonObject fitByCommand(const QJsonObject &reference, const QStringList &more = {})
{
    QStringList words{u"numbers"_s,
                      u"fit"_s,
                      u"--json"_s,
                      u"--positives"_s,
                      QString::number(reference[u"p"].toInt()),
                      u"--negatives"_s,
                      QString::number(reference[u"n"].toInt())};
    const QJsonObject scores = reference[u"scores"].toObject();
    for (auto score = scores.begin(); score != scores.end(); ++score)
        words << "--"_L1 + score.key() << score->toString();
    return runCaveat(words + more).json().object();
}

/// In 64-bit integers, which are enough for small tables and few digits.
bool fitsByDefinition(const TwoByTwo &table, const ScoreRanges &ranges)
{
    return std::ranges::all_of(ranges, [&table](const ScoreRange &range) {
        const auto [over, under] = fractionOf(range.measure, cellsOf<qint64>(table));
        const auto above = [&, over = over, under = under](Ratio limit) {
            return isSquared(range.measure) ? over * limit.under * limit.under - signedSquare(limit.over) * under
                                            : over * limit.under - limit.over * under;
        };
        return under > 0 && above(range.low) >= int(range.excludesLow) && -above(range.high) >= int(range.excludesHigh);
    });
}

QList<TwoByTwo> byBruteForce(const ScoreRanges &ranges, qint64 positives, qint64 negatives)
{
    QList<TwoByTwo> tables;
    for (qint64 tp = 0; tp <= positives; ++tp) {
        for (qint64 tn = 0; tn <= negatives; ++tn) {
            if (const TwoByTwo table{tp, negatives - tn, positives - tp, tn}; fitsByDefinition(table, ranges))
                tables << table;
        }
    }
    return tables;
}

TwoByTwo randomTable(QRandomGenerator &random, int mostPositives, int mostNegatives)
{
    const auto cell = [&random](int most) { return random.bounded(7) == 0 ? 0 : random.bounded(most / 2 + 1); };
    const TwoByTwo table{cell(mostPositives), cell(mostNegatives), cell(mostPositives), cell(mostNegatives)};
    return table.total() > 0 ? table : TwoByTwo{1, 0, 0, 0};
}

/// Some of the table's scores as a paper would print them, each wrong with a chance of `slips` in 10.
FitInput printedFrom(const TwoByTwo &table, QRandomGenerator &random, int mostScores, int mostDecimals, int slips)
{
    FitInput input;
    for (int i = random.bounded(mostScores); i >= 0 || input.scores.isEmpty(); --i) {
        const Measure measure = fitMeasures.at(random.bounded(int(fitMeasures.size())));
        const double value = valueOf(measure, table).value_or(qInf());
        if (qIsInf(value) && slips == 0)
            continue;
        PrintedNumber score{0, 1 + random.bounded(mostDecimals)};
        score.digits = qRound64((qIsInf(value) ? 1 : value) * double(score.scale()));
        score.digits += random.bounded(10) < slips ? random.bounded(-3, 4) : 0;
        input.scores[measure] = score;
    }
    return input;
}

} // namespace

class TestFit : public QObject
{
    Q_OBJECT

private slots:
    void theCommandAgreesWithEnumeration()
    {
        SKIP_WITHOUT_SHARED();
        const QList<QJsonObject> cases = referenceCases(u"consistency.json"_s);
        QVERIFY(!cases.isEmpty());
        for (const QJsonObject &reference : cases) {
            const bool wholeUnit = reference[u"eps"].toObject().begin()->toString().endsWith(u'1');
            const QJsonObject actual = fitByCommand(reference, {u"--tolerance-units"_s, wholeUnit ? u"1"_s : u"0.5"_s});
            const QJsonObject expected{{u"n_matrices"_s, reference[u"n_matrices"]},
                                       {u"matrices"_s, reference[u"matrices"]}};
            const QString difference = firstDifference(actual, expected, 0);
            QVERIFY2(difference.isEmpty(), qPrintable(reference[u"id"].toString() + u' ' + difference));
            QCOMPARE(actual[u"verdict"] == "fits"_L1, reference[u"consistent"].toBool());
        }
    }

    void theCommandAgreesOnPublishedScores()
    {
        SKIP_WITHOUT_SHARED();
        for (const QJsonObject &reference : referenceCases(u"published_scores.json"_s)) {
            const QJsonObject actual = fitByCommand(reference);
            QCOMPARE(actual[u"n_matrices"], reference[u"n_matrices"]);
            QCOMPARE(actual[u"n_matrices_if_truncated"], reference[u"n_matrices_if_truncated"]);
        }
    }

    void findsWhatBruteForceFinds_data()
    {
        QTest::addColumn<int>("positives");
        QTest::addColumn<int>("negatives");
        QTest::addColumn<int>("rounds");
        QTest::newRow("tiny") << 4 << 4 << 3000;
        QTest::newRow("small") << 30 << 40 << 1500;
        QTest::newRow("many rows") << 900 << 60 << 120;
        QTest::newRow("many columns") << 20 << 2000 << 80;
    }

    void findsWhatBruteForceFinds()
    {
        QFETCH(int, positives);
        QFETCH(int, negatives);
        QFETCH(int, rounds);
        QRandomGenerator random(positives);
        for (int round = 0; round < rounds; ++round) {
            const TwoByTwo table = randomTable(random, positives, negatives);
            FitInput input = printedFrom(table, random, 4, 3, 2);
            input.positives = table.positives();
            input.negatives = table.negatives();
            input.total = table.total();
            const Digits digits = round % 2 ? Digits::Rounded : Digits::MayBeCut;
            const QList<TwoByTwo> all = byBruteForce(rangesOf(input, digits), table.positives(), table.negatives());
            const FittingTables found = tablesThatFit(input, digits).value();
            QVERIFY2(found.count == all.size() && found.listed == all.mid(0, 5),
                     qPrintable(explainFit(input, checkFit(input)).sentence));
        }
    }

    void findsWhatBruteForceFindsFromTheTotal()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 500; ++round) {
            const TwoByTwo table = randomTable(random, 16, 24);
            FitInput input = printedFrom(table, random, 5, 2, 2);
            input.total = table.total();
            const ScoreRanges ranges = rangesOf(input, Digits::Rounded);
            qint64 count = 0;
            for (qint64 positives = 0; positives <= table.total(); ++positives)
                count += byBruteForce(ranges, positives, table.total() - positives).size();
            QVERIFY2(tablesThatFit(input, Digits::Rounded).value().count == count,
                     qPrintable(explainFit(input, checkFit(input)).sentence));
        }
    }

    void neverRefusesTheScoresOfARealTable()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 1200; ++round) {
            const int size = std::array{8, 300, 20'000, 1'000'000}.at(round % 4);
            const TwoByTwo table = randomTable(random, round % 3 ? size : 40, size);
            FitInput input = printedFrom(table, random, 9, 8, 0);
            const auto isAccepted = [&input] {
                const FitVerdict verdict = checkFit(input).verdict;
                return verdict == FitVerdict::Fits || verdict == FitVerdict::TooLittleInput;
            };
            QVERIFY2(isAccepted(), qPrintable(explainFit(input, checkFit(input)).sentence));
            input.total = table.total();
            QVERIFY2(round % 5 != 0 || isAccepted(), qPrintable(explainFit(input, checkFit(input)).sentence));
            input.positives = table.positives();
            input.negatives = table.negatives();
            QCOMPARE(checkFit(input).verdict, FitVerdict::Fits);
        }
    }

    void neverRefusesTrueMeansOverFolds()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 2000; ++round) {
            QMap<Measure, double> sums;
            for (int fold = 0; fold < 3; ++fold) {
                const auto cell = [&random] { return qint64(1) << random.bounded(8); };
                const TwoByTwo table{cell(), cell(), cell(), cell()};
                for (const Measure measure : fitMeasures)
                    sums[measure] += valueOf(measure, table).value();
            }
            FitInput input{.averaging = Averaging::Folds};
            for (const Measure measure : fitMeasures)
                input.scores[measure] = {qRound64(sums[measure] / 3 * 1000), 3};
            QCOMPARE(checkFit(input).verdict, FitVerdict::Fits);
        }
    }

    void countsAMillionCasesExactly()
    {
        // TP + TN is 450,000 to 550,000, and each sum s has 500,001 - |s - 500,000| tables.
        const FitResult result = checkFit(fitInput(u"positives=500000 negatives=500000 acc=0.5"_s));
        QCOMPARE(result.tables->count, 100'001LL * 500'001 - 50'000LL * 50'001);
        // With equal classes these are one score, but the products are past what floating point holds.
        const auto count = [](const QString &score) {
            return checkFit(fitInput("positives=500000 negatives=500000 tolerance-units=0 "_L1 + score)).tables->count;
        };
        QCOMPARE(count(u"bacc=0.700001"_s), count(u"acc=0.700001"_s));
        QCOMPARE(count(u"mcc=0.6 sens=0.8"_s), 1);
    }

    void testsWhatHoldsAtAnyPrevalence()
    {
        for (const QString &typed :
             {u"acc=96.91% sens=99.5% spec=97.3%"_s, u"acc=0.95 ppv=0.90 npv=0.80"_s, u"sens=0.90 ppv=0.80 f1=0.70"_s,
              u"sens=.48 spec=.85 bacc=.64"_s, u"sens=0.90 spec=0.80 lrp=6.0"_s, u"sens=0.90 spec=0.80 lrn=0.30"_s,
              u"sens=0.90 spec=0.80 ppv=0.50 npv=0.80"_s, u"sens=0.90 ppv=0.40 mcc=0.80"_s,
              u"sens=0.90 ppv=0.40 fm=0.70"_s, u"sens=0.900 spec=0.800 ppv=0.500 mcc=0.500"_s, u"acc=1.02"_s})
            QVERIFY2(verdictOn(typed) == FitVerdict::Fails, qPrintable(typed));
        QCOMPARE(verdictOn(u"acc=0.85 sens=0.90 spec=0.80"_s), FitVerdict::Fits);
        QCOMPARE(verdictOn(u"sens=0.90 spec=0.80 ppv=0.1"_s), FitVerdict::TooLittleInput);
        QCOMPARE(verdictOn(u"positives=20 negatives=30"_s), FitVerdict::TooLittleInput);
        QCOMPARE(verdictOn(u"positives=10 sens=0.85"_s), FitVerdict::Fails);
        // 97.0% is cut to 97.0%, never to 96.9%.
        QCOMPARE(verdictOn(u"total=300 acc=96.9%"_s), FitVerdict::Fails);
    }

    void appliesOnlyTheTestsThatAveragesMustPass()
    {
        QCOMPARE(verdictOn(u"averaged=folds acc=96.91% sens=99.5% spec=97.3%"_s), FitVerdict::Fits);
        QCOMPARE(verdictOn(u"averaged=classes sens=0.80 ppv=0.80 f1=0.75"_s), FitVerdict::Fits);
        VERIFY_CONTAINS(allSaidOn(u"averaged=classes sens=0.80 ppv=0.80 f1=0.85"_s), u"even as averages");
        QCOMPARE(verdictOn(u"averaged=folds sens=.48 spec=.85 bacc=.64"_s), FitVerdict::Fails);
        QCOMPARE(verdictOn(u"averaged=classes sens=.48 spec=.85 bacc=.48"_s), FitVerdict::TooLittleInput);
    }

    void saysWhatWouldMendAFailure()
    {
        VERIFY_CONTAINS(
            allSaidOn(u"positives=26 negatives=16 acc=0.8810 sens=0.875 spec=0.885"_s),
            u"(they would if sensitivity and specificity changed places); check whether these are averages");
        VERIFY_CONTAINS(allSaidOn(u"positives=260 negatives=852 sens=0.938 spec=0.928 ppv=0.929 acc=0.931"_s),
                        u"PPV taken from a set with equal classes");
        VERIFY_CONTAINS(allSaidOn(u"positives=100 negatives=300 sens=0.80 spec=0.900 ppv=0.727 acc=0.875 npv=0.971"_s),
                        u"the other figures put NPV at 0.9310");
        VERIFY_CONTAINS(allSaidOn(u"total=300 acc=96.8%"_s), u"290 gives 96.67% and 291 gives 97.00%");
        VERIFY_CONTAINS(allSaidOn(u"positives=29 negatives=61 spec=0.837"_s), u"no more than one in the last digit");
    }

    void explainsEveryRandomFailure()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 600; ++round) {
            const TwoByTwo table = randomTable(random, 50, 90);
            FitInput input = printedFrom(table, random, 7, 3, 5);
            input.averaging = round % 7 == 0 ? Averaging::Folds : Averaging::None;
            if (round % 3 > 0)
                input.total = table.total();
            if (round % 3 > 1) {
                input.positives = table.positives();
                input.negatives = table.negatives();
            }
            const Explanation explanation = explainFit(input, checkFit(input));
            const QString said = explanation.sentence + explanation.working.join(u' ');
            QVERIFY2(!said.contains("nan"_L1) && !said.contains("  "_L1) && !said.contains(" ,"_L1), qPrintable(said));
        }
    }

    void readsScoresAndCountsAsGiven()
    {
        const FitInput input = fitInput(u"total=5,164 positives=1,110 sens=80,2 ppv=1.5 f1=0.81 lrp=15.6"_s);
        QCOMPARE(input.negatives, 4054);
        QCOMPARE(input.scores[Measure::Sensitivity].text(), u"80.2%"_s);
        QCOMPARE(input.scores[Measure::Ppv].text(), u"1.5%"_s);
        QCOMPARE(input.scores[Measure::F1].text(), u"0.81"_s);
        QCOMPARE(input.scores[Measure::LrPositive].text(), u"15.6"_s);
        VERIFY_CONTAINS(readFitInput(typedFields(u"positives=524 negatives=977 total=1500"_s)).error().message,
                        u"come to 1,501");
        VERIFY_CONTAINS(readFitInput(typedFields(u"total=900000000 acc=0.5"_s)).error().message, u"takes up to");
    }
};

CAVEAT_TEST(TestFit)

} // namespace caveat::test

#include "TestFit.moc"
