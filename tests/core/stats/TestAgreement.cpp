#include "core/stats/AgreementText.h"
#include "tests/core/stats/Reference.h"

#include <QTemporaryDir>

using namespace caveat;
using namespace caveat::test;

class TestAgreement : public QObject
{
    Q_OBJECT

    /// The reference's standard errors are rounded, so they are compared apart from the rest.
    static QJsonObject partOf(const QJsonObject &expected, const QStringList &fields)
    {
        QJsonObject part;
        for (auto entry = expected.begin(); entry != expected.end(); ++entry) {
            if (entry->isObject())
                part[entry.key()] = partOf(entry->toObject(), fields);
            else if (fields.contains(entry.key()))
                part[entry.key()] = *entry;
        }
        return part;
    }

    Run run(const QByteArray &csv, const QStringList &options = {})
    {
        return runCaveat(
            QStringList{u"numbers"_s, u"agreement"_s, written(m_folder.filePath(u"r.csv"_s), csv), u"--json"_s}
            + options);
    }

    static Agreement ofPairs(int bothYes, int split, int bothNo)
    {
        Ratings ratings{2, 2};
        for (int i = 0; i < bothYes + split + bothNo; ++i)
            ratings.cells.insert(ratings.cells.end(), {i < bothYes ? 0 : 1, i < bothYes + split ? 0 : 1});
        return agreementOf(ratings);
    }

    QTemporaryDir m_folder;

private slots:
    void matchesIrrCac()
    {
        SKIP_WITHOUT_SHARED();
        const QList<QJsonObject> cases = referenceCases(u"agreement.json"_s);
        QCOMPARE(cases.size(), 10);
        for (const QJsonObject &expected : cases) {
            const auto joined = [](const QJsonValue &row) { return row.toVariant().toStringList().join(u','); };
            QStringList lines{u"a,b,c,d,e,f"_s.left(2 * expected[u"ratings"][0].toArray().size() - 1)};
            for (const auto &row : expected[u"ratings"].toArray())
                lines << joined(row);
            const Run ran = run(lines.join(u'\n').toUtf8(), {u"--categories"_s, joined(expected[u"categories"])});
            QCOMPARE(ran.err, QString());
            const QStringList exact =
                u"value pa pe categories complete_rows percent_agreement_all_raters"_s.split(u' ');
            QCOMPARE(firstDifference(ran.json().object(), partOf(expected, exact)), QString());
            QCOMPARE(firstDifference(ran.json().object(), partOf(expected, {u"se"_s}), 1e-5), QString());
        }
    }

    void limitsUseStudentsT()
    {
        const Coefficient kappa = ofPairs(20, 10, 20).cohen->unweighted;
        QVERIFY(std::abs(*kappa.value - 8.0 / 13) < 1e-12);
        QVERIFY(std::abs((kappa.limits->upper - *kappa.value) / *kappa.standardError - 2.009575) < 1e-6);
        QVERIFY(!ofPairs(3, 0, 3).cohen->unweighted.limits);
    }

    void theReadingSaysWhatItCannotTell()
    {
        VERIFY_CONTAINS(explainAgreement(ofPairs(20, 10, 20)).sentence, u"agreement is substantial; the interval"_s);
        VERIFY_CONTAINS(explainAgreement(ofPairs(46, 4, 0)).sentence, u"pulls kappa down"_s);
        VERIFY_CONTAINS(explainAgreement(ofPairs(9, 0, 0)).sentence, u"cannot be calculated"_s);
        VERIFY_CONTAINS(explainAgreement(ofPairs(1, 1, 1)).sentence, u"too few"_s);
        VERIFY_CONTAINS(explainAgreement(ofPairs(0, 0, 0)).sentence, u"cannot be measured"_s);
    }

    void readsRatingsAsPeopleTypeThem()
    {
        const QJsonDocument clean = run("A,B\nyes,yes\nno,yes\nno,no\nyes,\n").json();
        QCOMPARE(clean[u"complete_rows"].toInt(), 3);
        QVERIFY(clean[u"cohen_kappa"][u"linear"][u"value"].isNull());
        QCOMPARE(run("Item;A;B\r\n1;Yes;YES\r\n2;no ;yes\r\n3;No;no\r\n4;yes;NA\r\n").json(), clean);
        QCOMPARE(run("A,B\n1,1.0\n10,2\n2,2\n").json()[u"categories"].toArray(), QJsonArray({1, 2, 10}));
        QCOMPARE(run("A,B\nna,na\nyes,na\n", {u"--categories=yes,na"_s}).json()[u"complete_rows"].toInt(), 2);
    }

    void leavesOutAColumnOfRemarks()
    {
        QCOMPARE(run("A,B,Remarks\n1,1,ok\n2,1,\n2,2,late\n1,1,\n").json()[u"raters"].toInt(), 2);
    }

    void refusesWhatItWouldMisread()
    {
        const QByteArray named = "Trial,A,B\nSmith,yes,no\nLee,no,no\nRao,no,no\nKim,yes,yes\n";
        VERIFY_CONTAINS(run(named).err, u"“Trial” does not seem to hold ratings"_s);
        VERIFY_CONTAINS(run("A,B,State\n1,1,ok\n2,1,ok\n2,2,ok\n1,1,ok\n").err, u"“State” does not seem"_s);
        VERIFY_CONTAINS(run("A,B\n1,1\n2,#DIV/0!\n").err, u"among ratings that are numbers"_s);
        QCOMPARE(run(named, {u"--raters=A,B"_s}).json()[u"raters"].toInt(), 2);
        VERIFY_CONTAINS(run("A,B\nyes,yse\n", {u"--categories=yes,no"_s}).err, u"row 2, column “B”: “yse” is not"_s);
        VERIFY_CONTAINS(run("A,B\n1,\n,2\n").err, u"ratings from two raters"_s);
        QVERIFY(run("A\n1\n2\n").exitCode > 0);
    }
};

CAVEAT_TEST(TestAgreement)
#include "TestAgreement.moc"
