#include "core/report/HtmlWriter.h"
#include "core/report/PdfWriter.h"
#include "core/report/ReportFile.h"
#include "tests/core/report/ReportFixture.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTextDocument>

namespace caveat::test {

class TestReportWriters : public QObject
{
    Q_OBJECT

    const QPageSize a4{QPageSize::A4};

    static report::Figure figure()
    {
        QPicture picture;
        QPainter painter(&picture);
        painter.drawText(9, 20, u"FigureTop"_s);
        painter.drawText(9, 295, u"FigureFoot"_s);
        painter.end();
        return {"<svg/>", picture, {400, 300}, awkwardText};
    }

    static report::Report everyBlock(const QString &text)
    {
        using namespace report;
        const Prose prose{plain(text)};
        return {.title = text,
                .author = text,
                .blocks = {Heading{0, text}, plain(text), Quotation{text, u"p. 1"_s}, Notice{report::Ink::Good, prose},
                           List{{prose}, 1}, Table{{{text}}, {Table::Cells{prose}}}, Figures{{figure()}}}};
    }

    /// Numbered words, so that one lost or repeated shows.
    struct Words
    {
        int count = 0;

        QString operator()(int more)
        {
            QStringList words;
            while (more-- > 0)
                words << u"w%1x"_s.arg(count++);
            return words.join(u' ');
        }
    };

    static report::Report randomReport(QRandomGenerator &random, Words &words)
    {
        using namespace report;
        const auto prose = [&] { return Prose{plain(words(random.bounded(12) == 0 ? 1200 : 1 + random.bounded(60)))}; };
        Report made{u"Foot"_s};
        for (int i = 0; i < 14; ++i) {
            const std::array<std::function<Block()>, 4> makers{
                [&] { return List{{prose(), prose()}, 1}; }, [&] { return Notice{report::Ink::Muted, prose()}; },
                [&] { return Table{{{u"Left"_s}, {u"Right"_s}}, {{prose(), prose()}, {prose(), prose()}}}; },
                [&] { return Figures{{figure()}}; }};
            made.blocks << Heading{1, u"Heading"_s} << makers.at(random.bounded(4))();
        }
        return made;
    }

private slots:
    void textShowsAsTyped()
    {
        const report::Report made = everyBlock(awkwardText);
        QCOMPARE(pdfText(report::toPdf(made, a4)).count(awkwardText), 8); // seven in the blocks, one at the foot

        const QString html = QString::fromUtf8(report::toHtml(made, a4));
        QVERIFY(!html.contains(u"<b>"));
        QTextDocument shown;
        shown.setHtml(html);
        QCOMPARE(shown.toPlainText().count(awkwardText), 7);
        QCOMPARE(shown.metaInformation(QTextDocument::DocumentTitle), awkwardText);
    }

    void keepsLineBreaksAndWrapsLongWords()
    {
        const report::Report made{.blocks = {report::plain(u"first flag\r\nsecond\n"_s + QString(700, u'm'))}};
        const PageText page = Pages::open(sourceFile(report::toPdf(made, a4)))->text(0);
        VERIFY_CONTAINS(page.characters, u"first flag\nsecond\n");
        QCOMPARE(page.characters.count(u'm'), 700);
        for (const PageText::Line &line : page.lines)
            QVERIFY(line.box.right() < 0.92);
    }

    void pagesLoseNothingAndStrandNothing()
    {
        static const QRegularExpression word(u"w\\d+x"_s);
        static const QRegularExpression stranded(u"(Heading|Left Right) Foot Page"_s);
        QRandomGenerator random(7);
        for (int round = 0; round < 6; ++round) {
            Words words;
            const QStringList pages = pdfPageTexts(report::toPdf(randomReport(random, words), a4));
            QVERIFY(pages.size() > 2);
            QStringList found;
            for (qsizetype i = 0; i < pages.size(); ++i) {
                const QString &page = pages.at(i);
                QVERIFY(page.endsWith(u"Foot Page %1 of %2"_s.arg(i + 1).arg(pages.size())));
                QVERIFY2(!page.contains(stranded), qPrintable(page.right(80)));
                QCOMPARE(page.count(u"FigureTop"), page.count(u"FigureFoot"));
                for (const QRegularExpressionMatch &match : word.globalMatch(page))
                    found << match.captured();
            }
            QCOMPARE(found.removeDuplicates(), 0);
            QCOMPARE(found.size(), words.count);
        }
    }

    void repeatsATablesHeader()
    {
        report::Table table{{{u"Left"_s}, {u"Right"_s}}};
        table.rows.fill({{report::plain(u"a"_s)}, {report::plain(u"b"_s)}}, 100);
        const QStringList pages = pdfPageTexts(report::toPdf({.blocks = {table}}, a4));
        QCOMPARE(pages.size(), 3);
        QCOMPARE(pages.filter(QRegularExpression(u"^Left Right"_s)), pages);
    }

    void htmlRefersToNothingElse()
    {
        const QString html = QString::fromUtf8(report::toHtml(everyBlock(u"text"_s), QPageSize(QPageSize::Letter)));
        QCOMPARE(html.count(u"src=\"data:image/svg+xml"), 1);
        QVERIFY(!html.contains(QRegularExpression(u"src=\"(?!data:)|href|url\\(|@import|<script"_s)));
        VERIFY_CONTAINS(html, u"size: Letter");
    }

    void writesByExtension()
    {
        const QTemporaryDir folder;
        const auto write = [&](const QString &name) {
            return writeReport(everyBlock(u"text"_s), {folder.filePath(name), QPageSize(QPageSize::Letter)});
        };
        VERIFY_OK(write(u"a.PDF"_s));
        QCOMPARE(Pages::open(sourceFile(contentsOf(folder.filePath(u"a.PDF"_s))))->sizes().first(), QSizeF(612, 792));
        VERIFY_CONTAINS(errorOf(write(u"a.rtf"_s)), u".pdf, .docx, .html");
        VERIFY_CONTAINS(errorOf(write(u"no/a.html"_s)), u"a.html cannot be written");
    }
};

CAVEAT_TEST(TestReportWriters)

} // namespace caveat::test

#include "TestReportWriters.moc"
