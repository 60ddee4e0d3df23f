#include "core/stats/predictions/Discrimination.h"
#include "core/stats/predictions/PredictionsJson.h"
#include "core/stats/predictions/PredictionsText.h"
#include "tests/core/stats/predictions/Patients.h"
#include "tests/support/Testing.h"

#include <numeric>

#define VERIFY_NEAR(actual, expected)                                                                                  \
    QVERIFY2(std::abs((actual) - (expected)) < 1e-9,                                                                   \
             qPrintable(u"%1 against %2"_s.arg(actual, 0, 'g', 15).arg(expected, 0, 'g', 15)))

namespace caveat::test {

/// Checks the measures against their definitions, worked out patient by patient and pair by pair.
class TestEvaluation : public QObject
{
    Q_OBJECT

    using Values = std::vector<double>;
    using Outcomes = std::vector<quint8>;

    /// Small samples with at least two of each outcome, from few distinct risks to no ties.
    static QList<Predictions> samples()
    {
        QRandomGenerator random(2023);
        QList<Predictions> all;
        for (int i = 0; i < 150; ++i) {
            all << randomPatients(random, random.bounded(8, 120), std::array{4, 20, 1'000'000}.at(i % 3));
            std::ranges::copy(Outcomes{0, 1, 0, 1}, all.last().outcomes.begin());
        }
        return all;
    }

    static double meanOf(const Values &values)
    {
        return std::reduce(values.begin(), values.end()) / double(values.size());
    }

    static double varianceOfMean(const Values &values)
    {
        double sum = 0;
        for (const double value : values)
            sum += std::pow(value - meanOf(values), 2);
        return sum / double(values.size() - 1) / double(values.size());
    }

    /// The mean of a score over all pairs of an event and a non-event, with DeLong's error.
    static WithError overPairs(const Outcomes &y, const std::function<double(size_t, size_t)> &score)
    {
        std::array<Values, 2> placements;
        for (size_t i = 0; i < y.size(); ++i) {
            Values scores;
            for (size_t j = 0; j < y.size(); ++j) {
                if (y[i] != y[j])
                    scores.push_back(y[i] ? score(i, j) : score(j, i));
            }
            placements.at(y[i]).push_back(meanOf(scores));
        }
        return {meanOf(placements[1]), std::sqrt(varianceOfMean(placements[0]) + varianceOfMean(placements[1]))};
    }

    static TwoByTwo countedAt(const Outcomes &y, const Values &p, double threshold)
    {
        TwoByTwo table;
        for (size_t i = 0; i < y.size(); ++i)
            ++(p[i] >= threshold ? (y[i] ? table.tp : table.fp) : (y[i] ? table.fn : table.tn));
        return table;
    }

    /// The likelihood's gradient in the intercept and slope, which is zero at a maximum.
    static QPointF gradientAt(const Predictions &data, double intercept, double slope)
    {
        QPointF sum;
        for (size_t i = 0; i < data.outcomes.size(); ++i) {
            const double p = data.models.newer->values[i];
            const double x = std::log(p / (1 - p));
            sum += QPointF(1, x) * (data.outcomes[i] - 1 / (1 + std::exp(-intercept - slope * x)));
        }
        return sum;
    }

private slots:
    void aucMatchesCountingPairs()
    {
        for (const Predictions &data : samples()) {
            const auto won = [](const NamedValues &model, size_t event, size_t other) {
                const Values &p = model.values;
                return p[event] == p[other] ? 0.5 : double(p[event] > p[other]);
            };
            const Evaluation found = evaluate(data);
            const WithError auc =
                overPairs(data.outcomes, [&](size_t i, size_t j) { return won(*data.models.newer, i, j); });
            VERIFY_NEAR(found.main().auc->value, auc.value);
            VERIFY_NEAR(*found.main().auc->se, *auc.se);
            const WithError gain = overPairs(data.outcomes, [&](size_t i, size_t j) {
                return won(*data.models.newer, i, j) - won(*data.models.baseline, i, j);
            });
            VERIFY_NEAR(found.comparison->aucDifference->value, gain.value);
            VERIFY_NEAR(*found.comparison->aucDifference->se, *gain.se);
        }
    }

    void tablesAndSumsMatchCountingPatients()
    {
        for (const Predictions &data : samples()) {
            const Evaluation found = evaluate(data);
            const Values &p = data.models.newer->values;
            Values precisions;
            Values squares;
            double logLikelihood = 0;
            for (size_t i = 0; i < p.size(); ++i) {
                const TwoByTwo table = countedAt(data.outcomes, p, p[i]);
                QVERIFY(found.main().ranking.tableAt(p[i]) == table);
                QVERIFY(found.main().ranking.tableAt(p[i] + 1e-9) == countedAt(data.outcomes, p, p[i] + 1e-9));
                if (data.outcomes[i])
                    precisions.push_back(*valueOf(Measure::Ppv, table));
                squares.push_back(std::pow(data.outcomes[i] - p[i], 2));
                logLikelihood += std::log(data.outcomes[i] ? p[i] : 1 - p[i]);
            }
            VERIFY_NEAR(*found.main().averagePrecision, meanOf(precisions));
            VERIFY_NEAR(found.main().scores.brier, meanOf(squares));
            VERIFY_NEAR(*found.main().scores.logLikelihood, logLikelihood);

            qint64 grouped = 0;
            for (const RiskGroup &group : found.main().groups)
                grouped += group.size;
            QCOMPARE(grouped, std::ssize(p));
        }
    }

    void nriAtOneCutIsTheChangeInSensitivityAndSpecificity()
    {
        for (const Predictions &data : samples()) {
            const Values &before = data.models.baseline->values;
            const Values &after = data.models.newer->values;
            const auto change = [&](Measure measure) {
                return *valueOf(measure, countedAt(data.outcomes, after, 0.25))
                       - *valueOf(measure, countedAt(data.outcomes, before, 0.25));
            };
            const Nri nri = nriOf({data.outcomes, before, after}, {0.25});
            VERIFY_NEAR(nri.forEvents()->value, change(Measure::Sensitivity));
            VERIFY_NEAR(nri.forNonEvents()->value, change(Measure::Specificity));
        }
    }

    void recalibrationFindsTheMaximum()
    {
        QList<Predictions> all = samples();
        all << predictionsOf({0, 1, 0, 1, 1, 0}, {1e-200, 1e-100, 1e-50, 1e-30, 1e-20, 1e-10})
            << predictionsOf({1, 1, 0, 1, 0, 0}, {1e-6, 1e-5, 1e-4, 0.9999, 0.99999, 0.999999})
            << predictionsOf({0, 0, 1, 0, 1, 1}, {0.1, 0.3, 0.5, 0.500001, 0.7, 0.9})
            << predictionsOf({0, 1, 0, 1}, {0.500001, 0.500002, 0.500003, 0.500004});
        for (const Predictions &data : all) {
            const Recalibration found = evaluate(data).main().recalibration;
            VERIFY_NEAR(gradientAt(data, found.inTheLarge.value().value, 1).x(), 0.0);
            if (found.line)
                VERIFY_NEAR(gradientAt(data, found.line->intercept, found.line->slope.value).manhattanLength(), 0.0);
            else
                QVERIFY(found.line.error() == Undefined::Separation || found.line.error() == Undefined::Constant);
        }
    }

    void givesTheReasonForEachUndefinedValue()
    {
        const Evaluation oneClass = evaluate(predictionsOf({0, 0, 0}, {0.1, 0.2, 0.3}, {0.2, 0.2, 0.4}));
        QCOMPARE(oneClass.main().auc.error(), Undefined::OneClass);
        QCOMPARE(oneClass.main().nagelkerke.error(), Undefined::OneClass);
        QCOMPARE(oneClass.comparison->continuous.forEvents().error(), Undefined::NoEvents);
        QCOMPARE(oneClass.comparison->continuous.forNonEvents()->value, 2.0 / 3);

        const Evaluation constant = evaluate(predictionsOf({0, 1, 0, 1}, {0.2, 0.2, 0.2, 0.2}));
        QCOMPARE(constant.main().auc->value, 0.5);
        QCOMPARE(constant.main().recalibration.line.error(), Undefined::Constant);
        VERIFY_NEAR(constant.main().recalibration.inTheLarge->value, std::log(4));
        QCOMPARE(constant.main().hosmerLemeshow.p.error(), Undefined::TooFewGroups);

        for (const Values &p : {Values{0.1, 0.2, 0.8, 0.9}, Values{0.1, 0.5, 0.5, 0.9}, Values{0.9, 0.5, 0.5, 0.1}})
            QCOMPARE(evaluate(predictionsOf({0, 0, 1, 1}, p)).main().recalibration.line.error(), Undefined::Separation);

        const Evaluation certain = evaluate(predictionsOf({0, 1, 0, 1}, {0, 1, 0.5, 0.5}, {1, 1, 0.5, 0.5}));
        VERIFY_NEAR(*certain.main().scores.logLikelihood, 2 * std::log(0.5));
        QCOMPARE(certain.main().recalibration.line.error(), Undefined::CertainPrediction);
        const QJsonValue json = evaluationJson(certain);
        QVERIFY(json[u"baseline"][u"log_likelihood"].isNull());
        QCOMPARE(json[u"baseline"][u"undefined"][u"log_likelihood"].toString(), u"certain-and-wrong"_s);
        VERIFY_CONTAINS(explain(certain).working.join(u'\n'),
                        u"Log-likelihood: undefined for “baseline”; −1.4 for “new”. A probability of exactly 0 or 1");
    }

    void showsNoNonsenseForAnyTinySample()
    {
        QRandomGenerator random(7);
        for (int i = 0; i < 400; ++i) {
            Predictions data = randomPatients(random, random.bounded(1, 6), 4);
            for (const ModelRole role : data.models.roles()) {
                for (double &p : data.models[role]->values)
                    p = random.bounded(3) / 2.0;
            }
            const Explanation words = explain(evaluate(data), 0.5);
            const QString text = words.sentence + words.working.join(u'\n');
            QVERIFY2(!text.contains(u"nan") && !text.contains(u"infinite"), qPrintable(text));
        }
    }

    void raisesAConcernOnlyForAClearFault()
    {
        QRandomGenerator random(5);
        const Predictions sound = randomPatients(random, 5000, 1'000'000);
        const auto headlineWith = [&sound](const std::function<double(double)> &distort) {
            Predictions data = sound;
            for (double &p : data.models.newer->values)
                p = distort(p);
            const Explanation words = explain(evaluate(data));
            return words.concern ? words.headline : QString();
        };
        QCOMPARE(headlineWith([](double p) { return p; }), QString());
        VERIFY_CONTAINS(headlineWith([](double p) { return p / 2; }), u"too low");
        VERIFY_CONTAINS(headlineWith([](double p) { return 1 - p; }), u"wrong way");
        VERIFY_CONTAINS(headlineWith([](double p) { return 1 / (1 + std::pow((1 - p) / p, 2) / 2); }), u"too extreme");
        VERIFY_CONTAINS(headlineWith([](double) { return 0.28; }), u"better than chance");
        VERIFY_CONTAINS(explain(evaluate(predictionsOf({0, 0, 1, 1}, {0.1, 0.2, 0.8, 0.9}))).sentence, u"unreliable");
    }
};

CAVEAT_TEST(TestEvaluation)

} // namespace caveat::test

#include "TestEvaluation.moc"
