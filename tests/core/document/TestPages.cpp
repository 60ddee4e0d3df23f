#include "core/document/Document.h"
#include "core/document/Pages.h"
#include "core/document/TextSearch.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace caveat::test {

namespace {

PageTexts textsOf(const SourceFile &file)
{
    return Pages::open(file)->allText();
}

TextSearch searchOf(const QList<PlacedPage> &pages)
{
    return TextSearch(textsOf(sourceFile(placedPdf(pages))));
}

PlacedPage linesAt(double x, double y, const QStringList &lines)
{
    PlacedPage page;
    for (const QString &line : lines)
        page << PlacedText{x, y + 12 * double(page.size()), line};
    return page;
}

/// Pieces of one line. Every second one is a superscript.
PlacedPage withRaised(double y, const QStringList &pieces)
{
    PlacedPage page;
    double x = 60;
    for (const QString &piece : pieces) {
        page << (page.size() % 2 == 0 ? PlacedText{x, y, piece} : PlacedText{x, y - 3.5, piece, 6.5});
        x += widthOf(page.last());
    }
    return page;
}

QString textOf(const TextSearch &search, const QList<TextRange> &ranges)
{
    QStringList parts;
    for (const TextRange &range : ranges)
        parts << mendedText(search.pages(), range);
    return parts.join(u" | ");
}

QString allTextOf(const TextSearch &search)
{
    return mendedText(search.pages(), {{0, 0}, {int(search.pages().size()), 0}});
}

PagePoint middleOf(const TextSearch &search, const QString &words)
{
    const PageBox box = boxesOf(search.pages(), search.find(words, 1).value(0)).value(0);
    return {box.pageIndex, box.rect.center()};
}

QImage wholePage(Pages &pages, int index, double scale)
{
    const QSize size = (pages.sizes()[index] * scale).toSize();
    return pages.render({index, size, QRect({}, size)}).value_or(QImage());
}

/// In fractions of the image; null if it is blank.
QRectF inkedPart(const QImage &image)
{
    QRect inked;
    for (int y = 0; y < image.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        const auto isInk = [](QRgb pixel) { return qGray(pixel) < 240; };
        const auto *first = std::find_if(row, row + image.width(), isInk);
        if (first != row + image.width()) {
            const auto last =
                std::find_if(std::reverse_iterator(row + image.width()), std::reverse_iterator(row), isInk);
            inked |= QRect(int(first - row), y, int(last.base() - first), 1);
        }
    }
    return QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()).mapRect(QRectF(inked));
}

} // namespace

class TestPages : public QObject
{
    Q_OBJECT

private slots:
    void rendersPartsThatMatchTheWhole()
    {
        Pages pages = Pages::open(sourceFile(paperPdf(u"Title"_s, {u"Some words."_s, u"More."_s}))).value();
        QCOMPARE(pages.sizes(), QList<QSizeF>(2, {595, 842}));
        const QImage whole = wholePage(pages, 0, 2);
        const QRect area(100, 80, 400, 200);
        const QImage part = pages.render({0, whole.size(), area}).value();
        QVERIFY(!inkedPart(part).isNull());
        QCOMPARE(part, whole.copy(area));
    }

    void aCancelledRenderGivesNothingAndSpoilsNothing()
    {
        Pages pages = Pages::open(sourceFile(paperPdf(u"Title"_s, {u"Some words."_s}))).value();
        Cancellation cancellation;
        cancellation.request();
        QVERIFY(pages.render({0, {595, 842}, {0, 0, 595, 842}}, cancellation).value().isNull());
        QVERIFY(!inkedPart(wholePage(pages, 0, 1)).isNull());
    }

    void textLiesWhereItIsDrawn_data()
    {
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QSizeF>("size");
        QTest::newRow("upright") << QByteArray() << QSizeF(595, 842);
        QTest::newRow("90") << QByteArray("/Rotate 90") << QSizeF(842, 595);
        QTest::newRow("180") << QByteArray("/Rotate 180") << QSizeF(595, 842);
        QTest::newRow("270, cropped") << QByteArray("/Rotate 270/CropBox[50 400 450 800]") << QSizeF(400, 400);
    }

    void textLiesWhereItIsDrawn()
    {
        QFETCH(QByteArray, entries);
        QFETCH(QSizeF, size);
        const SourceFile file =
            sourceFile(placedPdf({{{100, 200, u"Hypertrophy"_s, 20}}}).replace("/Contents", entries + "/Contents"));
        Pages pages = Pages::open(file).value();
        QCOMPARE(pages.sizes().first(), size);
        const TextSearch search({pages.text(0)});
        const QRectF box = boxesOf(search.pages(), search.find(u"hypertrophy"_s, 1).value(0)).value(0).rect;
        const QRectF ink = inkedPart(wholePage(pages, 0, 1));
        QVERIFY(box.adjusted(-0.005, -0.005, 0.005, 0.005).contains(ink));
        QVERIFY(ink.adjusted(-0.02, -0.02, 0.02, 0.02).contains(box));
        QCOMPARE(textOf(search, {wordAt(search.pages(), {0, ink.center()})}), u"Hypertrophy"_s);
    }

    void aDamagedFileIsRefusedOrDrawnAsFarAsItGoes()
    {
        const QByteArray intact = paperPdf(u"Title"_s, {u"Some words."_s, u"More."_s, u"The end."_s});
        QRandomGenerator random(2);
        for (int trial = 0; trial < 200; ++trial) {
            QByteArray bytes = intact;
            for (int flaw = 0; flaw < 6; ++flaw)
                bytes[random.bounded(8, int(bytes.size()))] = "0 9/<-x"[random.bounded(7)];
            Expected<Pages> pages = Pages::open(sourceFile(bytes));
            if (!pages) {
                VERIFY_CONTAINS(pages.error().message, u"paper.pdf");
                continue;
            }
            for (int index = 0; index < pages->sizes().size(); ++index) {
                const Expected<QImage> image = pages->render({index, {60, 80}, {0, 0, 60, 80}});
                QVERIFY(image ? image->size() == QSize(60, 80) : image.error().message.contains(u"paper.pdf"));
            }
            QCOMPARE(TextSearch(pages->allText()).pages().size(), pages->sizes().size());
        }
    }

    void mendsWordsAtLineEnds()
    {
        const TextSearch search =
            searchOf({linesAt(60, 100,
                              {u"A high-risk group was vali-"_s, u"dated in high-"_s, u"risk adults with COVID-"_s,
                               u"19 aged 40–"_s, u"65 years -"_s, u"twice."_s})});
        QCOMPARE(allTextOf(search),
                 u"A high-risk group was validated in high-risk adults with COVID-19 aged 40–65 years - twice."_s);
    }

    void keepsSuperscriptsRaised()
    {
        QCOMPARE(allTextOf(searchOf({withRaised(100, {u"a rate of 10"_s, u"-5"_s, u" was used"_s})})),
                 u"a rate of 10⁻⁵ was used"_s);
    }

    void leavesLineNumbersOutOfAQuote()
    {
        PlacedPage page;
        for (int row = 0; row < 8; ++row) {
            page << PlacedText{30, 100.0 + 24 * row, QString::number(41 + row)}
                 << PlacedText{72, 100.0 + 24 * row,
                               u"Words of the manuscript that stand in row %1"_s.arg(QChar(u'A' + row))};
        }
        const TextSearch search = searchOf({page});
        const Quote quote = quoteOf(search.pages(), search.find(u"row C words"_s, 1).value(0));
        QCOMPARE(quote.text, u"row C Words"_s);
        QCOMPARE(quote.line, 43);
        QCOMPARE(quote.page, 1);
        QCOMPARE(quote.boxes.size(), 2);
        QVERIFY(quote.before.endsWith(u"row B Words of the manuscript that stand in"));
        QVERIFY(quote.after.startsWith(u"of the manuscript that stand in row D Words"));
    }

    void keepsTheNumbersOfATableAndOfReferences()
    {
        PlacedPage table{{60, 100, u"Table 1. Features"_s}};
        PlacedPage references;
        for (int row = 1; row <= 6; ++row) {
            table << PlacedText{60, 100.0 + 14 * row, QString::number(row)}
                  << PlacedText{160, 100.0 + 14 * row, u"0.81"_s};
            references << PlacedText{40, 100.0 + 36 * row, QString::number(row)}
                       << linesAt(70, 100.0 + 36 * row,
                                  QStringList(3, u"Author A, Author B. A title that is rather long"_s));
        }
        VERIFY_CONTAINS(allTextOf(searchOf({table})), u"2 0.81 3 0.81");
        VERIFY_CONTAINS(allTextOf(searchOf({references})), u"long 4 Author");
    }

    void picksWordsAndSentences()
    {
        const auto page = [](int number, const QStringList &lines) {
            return PlacedPage{{60, 40, u"Journal of Trials, page %1"_s.arg(number)}} + linesAt(60, 700, lines);
        };
        const TextSearch search = searchOf(
            {PlacedPage{{60, 660, u"Methods"_s, 14}}
                 + page(1, {u"As in Lee et al. the F1-score was 0.85 (Fig. 2). We then"_s, u"split the data by"_s}),
             page(2, {u"patient. Nothing else was done."_s})});
        const auto word = [&](const QString &at) {
            return textOf(search, {wordAt(search.pages(), middleOf(search, at))});
        };
        const auto sentence = [&](const QString &at) {
            return textOf(search, {sentenceAt(search.pages(), middleOf(search, at))});
        };
        QCOMPARE(word(u"85"_s), u"0.85"_s);
        QCOMPARE(word(u"score"_s), u"F1-score"_s);
        QCOMPARE(sentence(u"score"_s), u"As in Lee et al. the F1-score was 0.85 (Fig. 2)."_s);
        QCOMPARE(sentence(u"split"_s), u"We then split the data by patient."_s);
        QCOMPARE(sentence(u"else"_s), u"Nothing else was done."_s);
        QCOMPARE(sentence(u"methods"_s), u"Methods"_s);
        // A phrase runs past the running head, which can still be searched.
        QCOMPARE(search.find(u"data by patient"_s, 9).size(), 1);
        QCOMPARE(textOf(search, search.find(u"of trials"_s, 9)), u"of Trials | of Trials"_s);
    }

    void findsWordsHoweverTheyAreSet_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("found");
        QTest::newRow("accent and case") << u"NAIVE"_s << u"naïve"_s;
        QTest::newRow("ligature") << u"classi\ufb01er"_s << u"classifier"_s;
        QTest::newRow("split word") << u"calibration"_s << u"calibration"_s;
        QTest::newRow("line break") << u"for occlusion"_s << u"for occlusion"_s;
        QTest::newRow("space for hyphen") << u"cross validation"_s << u"cross-validation"_s;
        QTest::newRow("symbol") << u"p<0.05"_s << u"p < 0.05"_s;
        QTest::newRow("apostrophe") << u"youden's"_s << u"Youden’s"_s;
        QTest::newRow("not across words") << u"ROC"_s << QString();
        QTest::newRow("not across a range") << u"12"_s << QString();
        QTest::newRow("nothing") << u" - "_s << QString();
    }

    void findsWordsHoweverTheyAreSet()
    {
        QFETCH(QString, words);
        QFETCH(QString, found);
        const TextSearch search =
            searchOf({linesAt(60, 100,
                              {u"A naïve classifier had poor cali-"_s, u"bration for"_s,
                               u"occlusion in cross-validation 1-2 (p < 0.05), by Youden’s J."_s})});
        QCOMPARE(textOf(search, search.find(words, 9)), found);
    }

    void locatesAQuoteDespiteCitationsAndStrayNumbers()
    {
        const TextSearch search = searchOf(
            {withRaised(100, {u"First. (Risk scores"_s, u"12,13"_s, u" were used"_s, u"a"_s, u" [4, 7] in 1"_s})
             + linesAt(60, 112, {u"15 centres.) We had 132 events."_s})});
        QCOMPARE(textOf(search, search.locate({.text = u"(Risk scores were used in 15 centres.)"_s})),
                 u"(Risk scores were used [4, 7] in 1 15 centres.)"_s);
        // The mark of a table's note may be in the quote and not on the page.
        QCOMPARE(textOf(search, search.locate({.text = u"b We had c 132 events."_s})), u"We had 132 events."_s);
        QVERIFY(search.locate({.text = u"We had 12 events."_s}).isEmpty());
        QVERIFY(search.locate({.text = u"Risk scores were never used"_s}).isEmpty());
        QVERIFY(search.locate({.text = u"..."_s}).isEmpty());
    }

    void locatesAQuoteAroundAFigure()
    {
        const TextSearch search = searchOf(
            {linesAt(60, 700, {u"The model was tested once on the"_s}),
             linesAt(60, 200, {u"Figure 2. Flow of patients."_s, u"final cohort of another hospital. Next."_s})});
        QCOMPARE(textOf(search, search.locate(
                                    {.text = u"The model was tested once on the final cohort of another hospital."_s})),
                 u"The model was tested once on the | final cohort of another hospital."_s);
    }

    void aScanWithATypedCoverHasNoText()
    {
        const PlacedPage cover = linesAt(60, 100, {u"Supplied by the library"_s});
        QVERIFY(searchOf({cover}).hasText());
        QVERIFY(!searchOf({cover, {}, {}, {}}).hasText());
    }

    void choosesAmongRepeats()
    {
        const TextSearch search = searchOf({linesAt(60, 100, {u"Age: not reported. Weight: not reported. End."_s}),
                                            linesAt(60, 100, {u"Height: not reported."_s})});
        const QString words = u"not reported"_s;
        const QList<TextRange> all = search.find(words, 9);
        QCOMPARE(all.size(), 3);
        QCOMPARE(search.locate({.text = words}), all.sliced(0, 1));
        QCOMPARE(search.locate({.text = words, .before = u"Weight:"_s}), all.sliced(1, 1));
        QCOMPARE(search.locate({.text = words, .after = u". End. Height"_s}), all.sliced(1, 1));
        QCOMPARE(search.locate({.text = words, .page = 2}), all.sliced(2, 1));
    }

    void everySharedPaperIsDrawnAndCanBeQuoted_data()
    {
        SKIP_WITHOUT_SHARED();
        QTest::addColumn<QString>("path");
        for (const QString &path : paperFilesIn({sharedPath(u"papers/pdf"_s), sharedPath(u"papers/jats"_s)}))
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
    }

    void everySharedPaperIsDrawnAndCanBeQuoted()
    {
        QFETCH(QString, path);
        const SourceFile file = loadSourceFile(path).value();
        Expected<Pages> pages = Pages::open(file);
        VERIFY_OK(pages);
        for (int index = 0; index < pages->sizes().size(); ++index)
            QVERIFY2(!inkedPart(wholePage(*pages, index, 0.15)).isNull(), qPrintable(u"page %1"_s.arg(index + 1)));

        // Whatever is selected is found again by its words alone.
        const TextSearch search(textsOf(file));
        QRandomGenerator random(1);
        for (int trial = 0; trial < 10; ++trial) {
            const PagePoint at{random.bounded(int(search.pages().size())),
                               {0.2 + random.bounded(0.6), 0.2 + random.bounded(0.6)}};
            const TextRange range = sentenceAt(search.pages(), at);
            const Quote quote = quoteOf(search.pages(), range);
            if (quote.text.size() < 20)
                continue;
            const QList<TextRange> found =
                search.locate({.text = quote.text, .before = quote.before, .after = quote.after});
            QVERIFY2(found.size() == 1, qPrintable(quote.text));
            QCOMPARE(FoldedText(textOf(search, found)).keys, FoldedText(quote.text).keys);
        }
    }
};

CAVEAT_TEST(TestPages)

} // namespace caveat::test

#include "TestPages.moc"
