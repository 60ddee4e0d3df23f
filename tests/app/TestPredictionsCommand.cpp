#include "tests/core/stats/Reference.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestPredictionsCommand : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    Run runOn(const QByteArray &bytes, const QString &options = {})
    {
        return runCaveat(QStringList{u"numbers"_s, u"predictions"_s, written(m_folder.filePath(u"p.csv"_s), bytes)}
                         + options.split(u' ', Qt::SkipEmptyParts));
    }

    static QJsonObject reference(const QString &name)
    {
        return QJsonDocument::fromJson(contentsOf(sharedPath("stats/"_L1 + name + ".json"_L1))).object();
    }

    /// The reference values come from iterative fits at these keys, and are exact elsewhere.
    static QJsonObject withoutFits(QJsonObject object)
    {
        for (const QString &key : object.keys()) {
            if (key.startsWith(u"calibration") || key.endsWith(u"recalibrated") || key == u"Intercept"
                || key == u"Slope")
                object.remove(key);
            else if (object[key].isObject())
                object[key] = withoutFits(object[key].toObject());
        }
        return object;
    }

    const QByteArray m_clean =
        "outcome,baseline,new\n1,0.3,0.62\n0,0.4,0.35\n1,0.2,0.3\n0,0.1,0.05\n0,0.25,0.1\n1,0.5,0.8\n";

private slots:
    void agreesWithR()
    {
        SKIP_WITHOUT_SHARED();
        for (const QString &name : {u"predictions_rap"_s, u"predictions_asah"_s}) {
            QJsonObject expected = reference(name);
            expected.remove(u"tools");
            const Run run =
                runCaveat({u"numbers"_s, u"predictions"_s, sharedPath("stats/"_L1 + name + ".csv"_L1), u"--json"_s});
            QCOMPARE(run.err, QString());
            QCOMPARE(firstDifference(run.json().object(), expected, 1e-6), QString());
            QCOMPARE(firstDifference(run.json().object(), withoutFits(expected)), QString());
        }
    }

    void agreesWithBlandAndAltman()
    {
        SKIP_WITHOUT_SHARED();
        QJsonObject expected = reference(u"bland_altman"_s);
        const QJsonArray a = expected.take(u"a").toArray();
        const QJsonArray b = expected.take(u"b").toArray();
        expected.remove(u"tool");
        expected.remove(u"source");
        QByteArray csv = "mini,Wright\n";
        for (qsizetype i = 0; i < a.size(); ++i)
            csv += QByteArray::number(b[i].toInt()) + ',' + QByteArray::number(a[i].toInt()) + '\n';
        QCOMPARE(firstDifference(runOn(csv, u"--bland-altman --a wright --b mini --json"_s).json().object(), expected),
                 QString());
    }

    void readsAnExcelFileAsTheCleanOne()
    {
        const QByteArray excel =
            "\xef\xbb\xbfStudie 4, Anhang;;;\r\n;;;\r\nTod;Alt;Neu;\r\nja;30%;0,62;\r\nnein;40%;0,35;\r\n"
            "ja;20%;0,3;\r\nnein;10%;0,05;\r\nnein;25%;0,1;\r\nja;50%;0,8;\r\n;;;\r\n";
        const Run clean = runOn(m_clean, u"--json"_s);
        QCOMPARE(clean.json()[u"new"][u"auc"].toDouble(), 8.0 / 9);
        QCOMPARE(runOn(excel, u"--outcome tod --baseline alt --new neu --json"_s).out, clean.out);
    }

    void judgesOneModelAlone()
    {
        const QJsonDocument json = runOn(m_clean, u"--model baseline --thresholds 25% --json"_s).json();
        QCOMPARE(json[u"new"][u"auc"].toDouble(), 6.0 / 9);
        QCOMPARE(json[u"new"][u"net_benefit"][0].toDouble(), (2 - 2.0 / 3) / 6);
        QVERIFY(json[u"baseline"].isNull() && json[u"comparison"].isNull());
        VERIFY_CONTAINS(runOn("outcome,new\n1,0.6\n0,0.2\n").out, u"“new” has an AUC of 1.000");
    }

    void namesTheOptionThatHelps()
    {
        const auto refusal = [this](const QByteArray &bytes, const QString &options = {}) {
            const Run run = runOn(bytes, options);
            return run.exitCode != 0 && run.out.isEmpty() ? run.err : QString();
        };
        VERIFY_CONTAINS(refusal(m_clean + "1,,0.2\n"),
                        u"row 8, column “baseline”: the value is missing. (See --leave-out-incomplete");
        VERIFY_CONTAINS(runOn(m_clean + "1,,0.2\n", u"--leave-out-incomplete"_s).out, u"Incomplete rows left out: 1.");
        VERIFY_CONTAINS(refusal("outcome,new\ndead,0.6\nalive,0.2\n"), u"--event");
        VERIFY_CONTAINS(refusal("outcome,new\nd\xe9"
                                "c\xe8s,0.6\n"),
                        u"--encoding");
        VERIFY_CONTAINS(refusal("outcome,risk\n1,0.6\n"), u"no column named “new”");
        VERIFY_CONTAINS(refusal(m_clean, u"--baseline old"_s), u"no column named “old”");
        VERIFY_CONTAINS(refusal(m_clean, u"--cuts 0.3,0.1"_s), u"rising risks");
        VERIFY_CONTAINS(refusal(m_clean, u"--model new --baseline baseline"_s), u"cannot be used with");
    }
};

CAVEAT_TEST(TestPredictionsCommand)

} // namespace caveat::test

#include "TestPredictionsCommand.moc"
