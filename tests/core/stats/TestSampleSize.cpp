#include "core/stats/size/SizeText.h"
#include "tests/core/stats/Reference.h"

#include <QRandomGenerator>

namespace caveat::test {
namespace {

Run sizeByCommand(const QJsonObject &input)
{
    QStringList words{u"numbers"_s, u"size"_s, u"--json"_s};
    for (auto option = input.begin(); option != input.end(); ++option) {
        const QVariant value = option->toVariant();
        words << "--"_L1 + option.key() << (option->isArray() ? value.toStringList().join(u',') : value.toString());
    }
    return runCaveat(words);
}

/// The reference values, with those from the tool's simulation or its defect replaced by the exact ones.
QJsonObject exactValues(const QJsonObject &reference)
{
    if (reference.contains(u"tool_defect"))
        return {{u"n"_s, reference[u"tool_defect"][u"n_correct"]}};
    QJsonObject expected = reference[u"expected"].toObject();
    if (!reference[u"simulated"].toBool())
        return expected;
    QJsonObject exact = reference[u"without_simulation"].toObject();
    for (const QString &name : {u"n_oe"_s, u"n_cstatistic"_s, u"n_net_benefit"_s, u"max_cox_snell_r2"_s}) {
        if (expected.contains(name))
            exact[name] = expected[name];
    }
    return exact;
}

FromFields<SampleSize> sizeOf(const QString &typed)
{
    return readSizeInput(typedFields(typed)).and_then(rileyMinimum);
}

} // namespace

class TestSampleSize : public QObject
{
    Q_OBJECT

private slots:
    void theCommandAgreesWithTheReference()
    {
        SKIP_WITHOUT_SHARED();
        const QList<QJsonObject> cases = referenceCases(u"samplesize.json"_s);
        QVERIFY(!cases.isEmpty());
        for (const QJsonObject &reference : cases) {
            const Run run = sizeByCommand(reference[u"input"].toObject());
            QCOMPARE(run.exitCode != 0, reference.contains(u"error"));
            const QJsonObject actual = run.json().object();
            const QString difference = firstDifference(actual, exactValues(reference));
            QVERIFY2(difference.isEmpty(), qPrintable(reference[u"id"].toString() + u' ' + difference));
            if (reference[u"simulated"].toBool()) {
                const double tolerance = reference[u"tolerance"][u"n_relative"].toDouble(0.015);
                QCOMPARE(firstDifference(actual[u"n"], reference[u"expected"][u"n"], tolerance), QString());
            }
        }
    }

    void moreParametersOrAWeakerModelNeverNeedFewerPatients()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            SizeInput input{.kind = round % 2 ? SizeKind::Binary : SizeKind::Continuous};
            input.strength = round % 2 ? Strength::CStatistic : Strength::RSquared;
            input.expected = round % 2 ? 0.55 + random.bounded(0.15) : 0.05 + random.bounded(0.8);
            input.prevalence = 0.01 + random.bounded(0.9);
            input.parameters = 1 + random.bounded(round % 10 ? 60 : 60'000);
            const qint64 n = rileyMinimum(input)->n;
            ++input.parameters;
            QVERIFY(rileyMinimum(input)->n >= n);
            input.expected -= 0.02;
            QVERIFY(rileyMinimum(input)->n >= n);
        }
    }

    void validatesFromTheCStatisticAlone()
    {
        // With a rare event, nearly everyone is in the class without it: LP is normal, with SD √2 × Φ⁻¹(0.6).
        const auto slope = [](const QString &more) {
            return double(sizeOf("type=validation prevalence=0.001 cstatistic=0.6"_L1 + more)->requirements[1].n);
        };
        QVERIFY(std::abs(slope({}) / slope(u" lpnormal=-6.97094;0.358287"_s) - 1) < 0.005);
    }

    void sizesAValidationForNetBenefit()
    {
        // (0.53 × 0.47 / 0.018 + w² × 0.96 × 0.04 / 0.982 + w² × 0.04² / (0.018 × 0.982)) / 0.051², with w = 4.744
        const SampleSize size =
            sizeOf(
                u"type=validation prevalence=0.018 cstatistic=0.8 sensitivity=0.53 specificity=0.96 threshold=0.08"_s)
                .value();
        QCOMPARE(size.requirements.last().n, 6443);
    }

    void refusesWhatCannotBe()
    {
        const auto refusal = [](const QString &typed) { return sizeOf(typed).error().field; };
        const QString binary = u"type=binary parameters=10 prevalence=5% "_s;
        QCOMPARE(refusal(binary + "csrsquared=0.4"_L1), u"csrsquared"_s);
        QCOMPARE(refusal(binary + "cstatistic=0.5"_L1), u"cstatistic"_s);
        QCOMPARE(refusal(binary + "cstatistic=0.7 csrsquared=0.1"_L1), u"cstatistic"_s);
        QCOMPARE(refusal(binary + "nagrsquared=0.2 patients=10 events=11"_L1), u"events"_s);
        QCOMPARE(refusal(u"type=ordinal"_s), u"type"_s);
        QCOMPARE(refusal(u"type=continuous parameters=5 rsquared=0.3 intercept=0 sd=1"_s), u"intercept"_s);
        QCOMPARE(refusal(u"type=validation prevalence=0.2 cstatistic=0.8 lpbeta=1"_s), u"lpbeta"_s);
        QVERIFY(sizeOf(binary).error().isMissing);
        VERIFY_CONTAINS(sizeOf(binary + "csrsquared=1e-15"_L1).error().message, u"No study could be large enough");
    }
};

CAVEAT_TEST(TestSampleSize)

} // namespace caveat::test

#include "TestSampleSize.moc"
