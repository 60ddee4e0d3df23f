#include "core/exchange/CsvWriter.h"
#include "tests/support/Testing.h"

namespace caveat::test {

class TestCsvWriter : public QObject
{
    Q_OBJECT

private slots:
    void quotesOnlyWhatNeedsIt()
    {
        QCOMPARE(csvRow({u"café"_s, CsvCell(), u"a,b"_s, u"say \"no\""_s, u"two\nlines"_s}),
                 QByteArray("café,,\"a,b\",\"say \"\"no\"\"\",\"two\nlines\"\r\n"));
    }

    void keepsTextFromRunningAsAFormula()
    {
        for (const QString &text : {u"=1+1"_s, u"+1"_s, u"-1"_s, u"@A1"_s, u"\tx"_s, u" =1"_s, u"＝1"_s})
            QCOMPARE(csvRow({text}), QByteArray("\"'" + text.toUtf8() + "\"\r\n"));
    }

    void leavesNumbersAsNumbers()
    {
        QCOMPARE(csvRow({-0.12, 1000000.0, 1e-9, qQNaN()}), QByteArray("-0.12,1000000,1e-09,\r\n"));
    }
};

CAVEAT_TEST(TestCsvWriter)

} // namespace caveat::test

#include "TestCsvWriter.moc"
