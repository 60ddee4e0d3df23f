#include "core/report/TextWriters.h"
#include "core/report/WordWriter.h"
#include "tests/core/report/ReportFixture.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QXmlStreamReader>

namespace caveat::test {

class TestEditableFormats : public QObject
{
    Q_OBJECT

    static report::Report everyBlock(const QString &text)
    {
        using report::plain;
        using report::Prose;
        const report::Table table{{{u"Item"_s}, {u"Page"_s}}, {{Prose{plain(u"Group"_s)}}, {Prose{plain(text)}, {}}}};
        return {.title = text,
                .blocks = {
                    report::Heading{0, text}, report::Heading{1, u"Points"_s}, plain(text),
                    report::List{{{report::Paragraph{{report::strong(text)}}, report::Quotation{text, u"p. 7"_s}}}, 1},
                    report::Heading{2, u"More"_s}, report::List{{{plain(u"Second"_s)}}, 2},
                    report::Notice{.prose = {plain(text)}}, table}};
    }

    static QByteArray word(const report::Report &report)
    {
        return report::toWord(report, QPageSize(QPageSize::Letter));
    }

    /// Empty if the part is not well formed.
    static QString textOfPart(const QByteArray &docx, const QString &name)
    {
        QXmlStreamReader xml(partOfWordFile(docx, name));
        xml.readNextStartElement();
        const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        return xml.hasError() ? QString() : text;
    }

private slots:
    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        for (const QString &text :
             {awkwardText, u"*a* _b_ `c` [d](e) ![f](g) ~~h~~ a\\*b &amp;"_s, u"1. First"_s, u"2) x"_s, u"# Title #"_s,
              u"- item"_s, u"---"_s, u"> quote"_s, u"<script>x</script> ]]>"_s, u"Müller 心房颤动 𝛼"_s})
            QTest::newRow(qPrintable(text)) << text;
    }

    void textStaysText()
    {
        QFETCH(QString, text);
        const report::Report report = everyBlock(text);
        QTextDocument markdown;
        markdown.setMarkdown(report::toMarkdown(report));
        QCOMPARE(markdown.toPlainText().count(text), 6);
        QVERIFY(report::toPlainText(report).count(text) >= 6);
        QCOMPARE(textOfPart(word(report), u"word/document.xml"_s).split(text).size() - 1, 6);
        QCOMPARE(textOfPart(word(report), u"docProps/core.xml"_s), text);
    }

    void aBarOrALineBreakDoesNotSplitAMarkdownRow()
    {
        const QString markdown = report::toMarkdown(everyBlock(u"a|b\nc"_s));
        VERIFY_CONTAINS(markdown, u"| a\\|b<br>c |  |\n");
    }

    void markdownHasRealHeadingsAndNumbers()
    {
        QTextDocument document;
        document.setMarkdown(report::toMarkdown(everyBlock(u"Words"_s)));
        QCOMPARE(document.find(u"Points"_s).blockFormat().headingLevel(), 2);
        QVERIFY(document.find(u"Second"_s).currentList());
        VERIFY_CONTAINS(report::toPlainText(everyBlock(u"Words"_s)), u"1. Words\n   “Words” (p. 7)\n");
    }

    void charactersIllegalInXmlAreLeftOut()
    {
        const QString text = u"a"_s + QChar(0) + QChar(1) + QChar(0x1b) + QChar(0xffff) + u'b' + QChar(0xd800) + u'c';
        const QByteArray docx = word(everyBlock(text));
        VERIFY_CONTAINS(textOfPart(docx, u"word/document.xml"_s), u"ab\ufffdc");
        VERIFY_CONTAINS(textOfPart(docx, u"docProps/core.xml"_s), u"ab\ufffdc");
    }

    void wordHasItsOwnHeadingsNumbersAndHeaderRows()
    {
        const QByteArray docx = word(everyBlock(u"Words"_s));
        const QString body = partOfWordFile(docx, u"word/document.xml"_s);
        VERIFY_CONTAINS(body, u"<w:pStyle w:val=\"Heading1\"/>");
        VERIFY_CONTAINS(partOfWordFile(docx, u"word/styles.xml"_s), u"<w:name w:val=\"heading 1\"/>");
        QCOMPARE(body.count("<w:numId w:val=\"1\"/>"_L1), 2);
        VERIFY_CONTAINS(partOfWordFile(docx, u"word/numbering.xml"_s), u"<w:numFmt w:val=\"decimal\"/>");
        QCOMPARE(body.count("<w:tblHeader/>"_L1), 1);
        VERIFY_CONTAINS(body, u"<w:pgSz w:w=\"12240\" w:h=\"15840\"/>");
        QCOMPARE(sourceFileFrom(u"report"_s, docx).value().format, DocumentFormat::Word);
    }
};

CAVEAT_TEST(TestEditableFormats)

} // namespace caveat::test

#include "TestEditableFormats.moc"
