#include "core/exchange/CellValues.h"
#include "core/exchange/TableReader.h"
#include "core/exchange/TextDecoding.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestTableReader : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The named columns of every row as "a|b/1|2", or the error.
    QString tableText(const QByteArray &bytes, const TableOptions &options = {})
    {
        const auto table = TableReader::open(written(m_folder.filePath(u"t.csv"_s), bytes), options);
        if (!table)
            return table.error().message;
        const QStringList &columns = table->layout().columns;
        const qsizetype first = columns.first().isEmpty() ? 1 : 0; // row names
        QStringList rows{columns.mid(first).join(u'|')};
        const Read<> read = table->forEachRow([&](const TableRow &row) {
            QStringList cells;
            for (qsizetype i = first; i < columns.size(); ++i)
                cells << cellText(row.cell(i));
            rows << cells.join(u'|');
            return Read<>();
        });
        return read ? rows.join(u'/') : read.error().message;
    }

private slots:
    void readsTheSameHoweverSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        add("clean", "a,b,c\n1,,x\n0,2,y\n");
        add("semicolons", "a;b;c\r\n1;;x\r\n0;2;y\r\n");
        add("tabs", "a\tb\tc\r1\t\tx\r0\t2\ty");
        add("sep line", "sep=|\r\na|b|c\n1||x\n0|2|y\n");
        add("byte-order mark", "\xef\xbb\xbf\"a\",\"b\",\"c\"\n\"1\",\"\",\" x \"\n0, 2 ,y\xc2\xa0\n");
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(u"a\tb\tc\n1\t\tx\n0\t2\ty"_s));
        add("titles", "Site 2, 2021;;\n;;\nMade by;us;\na;b;c\n1;;x\n0;2;y\n");
        add("empty rows and columns", "\na ,b,c,,\n1,,x,,\n  \n,,,,\n0,2,y,,\n,,,,\n");
        add("trailing separator below the header only", "a,b,c\n1,,x,\n0,2,y,\n");
        add("write.csv", "\"\",\"a\",\"b\",\"c\"\n\"1\",1,,x\n\"2\",0,2,y\n");
        add("write.table", "a\tb\tc\n1\t1\t\tx\n2\t0\t2\ty\n");
    }

    void readsTheSameHoweverSaved()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(tableText(bytes), u"a|b|c/1||x/0|2|y"_s);
        QCOMPARE(tableText(bytes, {.likelyColumns = {u"A"_s, u"c"_s}}), u"a|b|c/1||x/0|2|y"_s);
    }

    void tellsSeparatorsFromTheSameMarksInCells()
    {
        QCOMPARE(tableText("a;b, c\n0,5;1\n0,7;2\n"), u"a|b, c/0,5|1/0,7|2"_s);
        QCOMPARE(tableText("a,b\n1,x;y\n2,z;w\n"), u"a|b/1|x;y/2|z;w"_s);
        QCOMPARE(tableText("a,b\n\"0,5\",\"two\nlines \"\"q\"\"\"\n"), u"a|b/0,5|two\nlines \"q\""_s);
    }

    void findsTheHeaderByNameOrNumber()
    {
        const QByteArray bytes = "Made,today\ny,p\n1,0.5\n";
        QCOMPARE(tableText(bytes, {.likelyColumns = {u"y"_s, u"p"_s}}), u"y|p/1|0.5"_s);
        QCOMPARE(tableText(bytes, {.headerRow = 2}), u"y|p/1|0.5"_s);
        VERIFY_CONTAINS(tableText(bytes, {.headerRow = 9}), u"no column names in row 9");
        VERIFY_CONTAINS(tableText("1,0.5\n0,0.2\n"), u"seems to have no header");
    }

    void findsColumnsInAnyCase()
    {
        const auto table = TableReader::open(written(m_folder.filePath(u"t.csv"_s), "New  Risk ,p,P,q,q\n1,2,3,4,5\n"));
        QCOMPARE(table->column(u"new risk"_s).value(), 0);
        QCOMPARE(table->column(u"P"_s).value(), 2);
        VERIFY_CONTAINS(table->column(u"q"_s).error().message, u"more than one column named “q”");
        VERIFY_CONTAINS(table->column(u"z"_s).error().message, u"row 1 are “New Risk”, “p”");
    }

    void namesTheRowAsASpreadsheetWould()
    {
        VERIFY_CONTAINS(tableText("a,b\r\n\r\n\"x\r\ny\",1\r\n1,0,5\r\n2,3\r\n"), u"t.csv, row 4 has 3 cells");
        VERIFY_CONTAINS(tableText("a,b\n1,\"open\n2,x\n"), u"row 2 has a quotation mark");
        VERIFY_CONTAINS(tableText("a,b\n1,\"open\n2,\"x\"\n"), u"row 2 has a quotation mark");
        // Decimal commas without quotes must not pass for R's row names.
        VERIFY_CONTAINS(tableText("y,p\n1,0,5\n0,0,2\n1,0,7\n"), u"row 2 has 3 cells");
    }

    void guessesNoEncoding()
    {
        const QByteArray western = "a,b\n1,caf\xe9";
        VERIFY_CONTAINS(tableText(western), u"not text in the UTF-8 encoding");
        QCOMPARE(tableText(western, {.encoding = u"ISO-8859-1"_s}), u"a|b/1|café"_s);
        QCOMPARE(encodingPreview(m_folder.filePath(u"t.csv"_s), u"ISO-8859-1"_s), u"1,café\na,b"_s);
        VERIFY_CONTAINS(tableText(western, {.encoding = u"runes"_s}), u"“runes” is not a known encoding");
        VERIFY_CONTAINS(tableText(QByteArray("a\0,\0b\0", 6)), u"not text");
        QCOMPARE(decodeText("caf\xc3\xa9", u"f"_s).value(), u"café"_s);
        QCOMPARE(decodeText("caf\xe9", u"f"_s).error().remedy, Remedy::Encoding);
        for (const TextEncoding &encoding : textEncodings())
            QVERIFY2(decodeText("ab", u"f"_s, encoding.name), qPrintable(encoding.label));
    }

    void keepsCharactersWholeAcrossPieces()
    {
        const QByteArray cell = QByteArray("\xf0\x9f\x92\x8a").repeated(40'000);
        QCOMPARE(tableText("a,bc\n1," + cell), u"a|bc/1|"_s + QString::fromUtf8(cell));
    }

    void refusesWhatIsNotATableOrPastALimit()
    {
        VERIFY_CONTAINS(tableText(" \n"), u"t.csv is empty");
        VERIFY_CONTAINS(tableText("PK\x03\x04"), u"Save the sheet as CSV");
        VERIFY_CONTAINS(tableText(QByteArray("c,").repeated(2001)), u"limit of 2,000 columns");
        VERIFY_CONTAINS(tableText("a,b\n1,2\n1,\"" + QByteArray(1'200'000, 'x')), u"row 3 is longer than the limit");
        VERIFY_CONTAINS(TableReader::open(m_folder.filePath(u"gone.csv"_s)).error().message, u"does not exist");

        const QString path = written(m_folder.filePath(u"long.csv"_s), "a\n" + QByteArray("1\n").repeated(5'000'001));
        const Read<> read = TableReader::open(path)->forEachRow([](const TableRow &) { return Read<>(); });
        VERIFY_CONTAINS(read.error().message, u"limit of 5,000,000 rows");
        QVERIFY(QFile::resize(path, 500'000'001));
        VERIFY_CONTAINS(TableReader::open(path).error().message, u"limit of 500 MB");
    }

    void readsNumbersAsPeopleWriteThem()
    {
        for (const char *cell :
             {"1234.5", "1234,5", "1,234.5", "1.234,5", "1 234,5", "1'234.5", "+1.2345E3", "1234,5 %"})
            QCOMPARE(cellNumber(cell).value().value, 1234.5);
        QCOMPARE(cellNumber("\u22120,5")->value, -0.5);
        QCOMPARE(cellNumber("1,234,567")->value, 1234567.0);
        QVERIFY(cellNumber("1,234")->mayBeThousands && cellNumber("-12.345")->mayBeThousands);
        QVERIFY(!cellNumber("0,234")->mayBeThousands && !cellNumber("1234.567")->mayBeThousands);
        for (const char *cell :
             {"", "%", "inf", "nan", "1e999", "0x10", "1,2,3", "1.2.3", "0 5", "<0.1", "0.5x", "5%%"})
            QVERIFY2(!cellNumber(cell), cell);
        QVERIFY(shiftDecimal(14.3, -2) == 0.143);
    }
};

CAVEAT_TEST(TestTableReader)

} // namespace caveat::test

#include "TestTableReader.moc"
