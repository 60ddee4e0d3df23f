#include "core/exchange/PredictionFile.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestPredictionFile : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    TableReader tableOf(const QByteArray &bytes)
    {
        return TableReader::open(written(m_folder.filePath(u"p.csv"_s), bytes)).value();
    }

    Read<Predictions> predictions(const QByteArray &bytes, const ValueChoices &choices = {})
    {
        return readPredictions(tableOf(bytes), {0, {.newer = 1}}, choices);
    }

    Read<Measurements> measurements(const QByteArray &bytes, const ValueChoices &choices = {})
    {
        return readMeasurements(tableOf(bytes), 0, 1, choices);
    }

private slots:
    void readsTheSameInAnyCountry_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << QByteArray("y,p\n1,0.143\n0,0.3\n1,1\n");
        QTest::newRow("German") << QByteArray("y;p\nWAHR;0,143\nFALSCH;0,3\nWAHR;1,000\n");
        QTest::newRow("French") << QByteArray("y;p\noui;14,3\u202f%\nNon;30\u00a0%\nOUI;100 %\n");
        QTest::newRow("Russian") << QByteArray("y;p\nИСТИНА;1,43E-01\nЛОЖЬ;,3\nИСТИНА;1\n");
        QTest::newRow("Greek") << QByteArray("y;p\nΑΛΗΘΕΣ;0,143\nΨΕΥΔΕΣ;0,3\nΑΛΗΘΕΣ;1\n");
        QTest::newRow("percent in the name") << QByteArray("y,p (%)\nYes,14.3\nno,30\n1.0,100\n");
    }

    void readsTheSameInAnyCountry()
    {
        QFETCH(QByteArray, bytes);
        const Predictions read = predictions(bytes).value();
        QCOMPARE(read.outcomes, (std::vector<quint8>{1, 0, 1}));
        QCOMPARE(read.models.newer->values, (std::vector{0.143, 0.3, 1.0}));
        QCOMPARE(read.source.fileName, u"p.csv"_s);
    }

    void asksWhichValueIsTheEvent()
    {
        const QByteArray bytes = "y,p\nDead,0.9\nalive,0.1\ndead,0.8\n";
        QCOMPARE(predictions(bytes).error().remedy, Remedy::Event);
        QCOMPARE(predictions(bytes, {.event = u"died"_s}).error().remedy, Remedy::Event);
        QCOMPARE(predictions(bytes, {.event = u"DEAD"_s})->outcomes, (std::vector<quint8>{1, 0, 1}));
        QCOMPARE(outcomeValues(tableOf(bytes), 0), (QStringList{u"Dead"_s, u"alive"_s}));
        QCOMPARE(predictions("y,p\n1,0.9\n2,0.1\n").error().remedy, Remedy::Event);
        QCOMPARE(predictions("y,p\n1,0.9\n0,0.1\n", {.event = u"0"_s})->outcomes, (std::vector<quint8>{0, 1}));
    }

    void namesABadValueWithItsRowAndColumn()
    {
        const auto message = [this](const QByteArray &row) {
            return predictions("y,p\n1,0.9\n\n" + row + "\n0,0.1\n", {.leaveOutIncomplete = true}).error().message;
        };
        VERIFY_CONTAINS(message("1,#DIV/0!"), u"p.csv, row 4, column “p”: “#DIV/0!” is not a number");
        VERIFY_CONTAINS(message("1,-0.2"), u"row 4, column “p”: “-0.2” is not a probability");
        VERIFY_CONTAINS(message("1,1.2"), u"row 4, column “p”: “1.2” is above 1");
        VERIFY_CONTAINS(message("1,20%"), u"row 4, column “p”: “20%” is unlike");
        VERIFY_CONTAINS(message("2,0.2\n2,0.3"), u"row 4, column “y”: an outcome has two values, but “2”");
    }

    void leavesOutIncompleteRowsOnlyOnRequest()
    {
        const QByteArray bytes = "y,p,note\n1,0.9,\n0,NA\n,0.2\n0,0.1\n,,end\n";
        VERIFY_CONTAINS(predictions(bytes).error().message, u"row 3, column “p”: the value is missing (“NA”)");
        const Predictions read = predictions(bytes, {.leaveOutIncomplete = true}).value();
        QCOMPARE(read.source.rowsLeftOut, 3);
        QCOMPARE(read.models.newer->values, (std::vector{0.9, 0.1}));
        VERIFY_CONTAINS(predictions("y,p\n1,0.9\nSource: us\n").error().message, u"row 3 holds only “Source: us”");
        VERIFY_CONTAINS(predictions("y,p\n").error().message, u"no rows below its header");
    }

    void asksWhetherNumbersArePercentages()
    {
        QCOMPARE(predictions("y,p\n1,45\n0,0.5\n").error().remedy, Remedy::Scale);
        QCOMPARE(predictions("y,p %\n1,0.9\n0,0.5\n").error().remedy, Remedy::Scale);
        QCOMPARE(predictions("y,p\n1,45\n0,0.5\n", {.scale = ProbabilityScale::Percent})->models.newer->values,
                 (std::vector{0.45, 0.005}));
    }

    void asksWhatAMarkBeforeThreeDigitsIs()
    {
        const QByteArray bytes = "a;b\n1.234;990\n870;1.100\n";
        QCOMPARE(measurements(bytes).error().remedy, Remedy::DecimalMark);
        QCOMPARE(measurements(bytes, {.decimalMark = DecimalMark::Comma})->a.values, (std::vector{1234.0, 870.0}));
        QCOMPARE(measurements(bytes, {.decimalMark = DecimalMark::Point})->a.values, (std::vector{1.234, 870.0}));
        QCOMPARE(measurements("a;b\n1.234;99,5\n")->a.values, (std::vector{1234.0}));
        QCOMPARE(measurements("a;b\n1,234;99,5\n")->a.values, (std::vector{1.234}));
        QCOMPARE(measurements("a,b\n1.234,2.345\n")->a.values, (std::vector{1.234}));
        QCOMPARE(measurements("a,b\n\"1,234\",990\n").error().remedy, Remedy::DecimalMark);
        VERIFY_CONTAINS(measurements("a,b\n55%,0.57\n").error().message, u"same unit");
    }
};

CAVEAT_TEST(TestPredictionFile)

} // namespace caveat::test

#include "TestPredictionFile.moc"
