#include "tests/core/document/Reading.h"

#include <QRandomGenerator>

namespace caveat::test {

class TestPdfLayout : public QObject
{
    Q_OBJECT

    /// A sentence runs from the left column to the right, and another from there over a table to the next page.
    static QList<PlacedPage> journalPages()
    {
        QList<PlacedPage> pages(3);
        Column{pages[0], 50, 90, 490}.text(u"Predicting sepsis from routine vital signs"_s, Face::Bold, 18);
        Column{pages[0], 50, 140}
            .heading(u"Methods"_s)
            .text(filler(6)
                  + u" We enrolled all of the adults who were admitted to any one of the four wards between"_s);
        Column{pages[0], 305, 151}.text(
            u"January and June. "_s + filler(6, 1)
            + u" Missing values were filled in with the median of the ward for the same week of the"_s);
        Column{pages[0], 50, 760, 490, 7, 8}.text(
            u"The first two authors contributed equally to this work, and both saw all of the data."_s);

        Column{pages[1], 50, 90, 490}
            .text(u"Table 1. Patients at baseline"_s, Face::Bold, 8)
            .row({u"Age"_s, u"61 (12)"_s, u"63 (11)"_s})
            .row({u"Women"_s, u"120 (48)"_s, u"131 (52)"_s});
        Column{pages[1], 50, 170}.text(u"preceding year. "_s + filler(5, 2)).heading(u"Results"_s).text(filler(4, 3));
        Column{pages[1], 305, 170}.text(filler(5, 4)).heading(u"Discussion"_s).text(filler(4, 5));
        Column{pages[2]}.text(filler(8, 6));
        for (qsizetype i = 0; i < pages.size(); ++i) {
            pages[i] << PlacedText{50, 40, u"Ward Medicine 2021;12(3):%1"_s.arg(i + 101), 7}
                     << PlacedText{290, 810, QString::number(i + 1), 8}
                     << PlacedText{580, 600,           u"Downloaded from the library by a guest on 3 May 2024"_s,
                                   6,   Face::Regular, 90}
                     << PlacedText{150, 600, u"For Peer Review"_s, 50, Face::Bold, 45}
                     << PlacedText{200, 420, u"DRAFT"_s, 60};
        }
        return pages;
    }

    static void numberLines(QList<PlacedPage> &pages, int every, double x)
    {
        int number = 0;
        for (PlacedPage &page : pages) {
            for (const PlacedText &line : PlacedPage(page)) {
                if (++number % every == 0)
                    page << PlacedText{x, line.y, QString::number(number), 10};
            }
        }
    }

private slots:
    void readsAcrossColumnsPagesAndFloats()
    {
        const Document document = documentFrom(placedPdf(journalPages()));
        const QString outline = outlineOf(document);
        VERIFY_LINES(
            outline,
            u"methods B We enrolled all of the adults who were admitted to any one of the four wards between January and June.");
        VERIFY_LINES(
            outline,
            u"methods B Missing values were filled in with the median of the ward for the same week of the preceding year.");
        VERIFY_LINES(
            outline,
            u"methods C Table 1. Patients at baseline\nmethods T Age 61 (12) 63 (11)\nmethods T Women 120 (48) 131 (52)");
        QCOMPARE(sentenceWith(document, u"contributed equally").role, TextRole::Footnote);
        QVERIFY(outline.indexOf(u"H Results") < outline.indexOf(u"H Discussion"));

        const Sentence split = sentenceWith(document, u"Missing values");
        QCOMPARE(split.page, 1);
        QCOMPARE(split.heading, u"Methods"_s);
        QCOMPARE(split.boxes.first().pageIndex, 0);
        const PageBox end = split.boxes.last();
        QCOMPARE(end.pageIndex, 1);
        QVERIFY(end.rect.contains(QPointF(55.0 / 595, 167.0 / 842)));
        QVERIFY(qAbs(end.rect.width() * 595 - widthOf({0, 0, u"preceding year."_s, 9})) < 1);
    }

    void dropsHeadsWatermarksAndSideNotes()
    {
        const QString outline = outlineOf(documentFrom(placedPdf(journalPages())));
        for (const auto *furniture : {u"Ward Medicine", u"Downloaded", u"Peer Review", u"DRAFT"})
            QVERIFY2(!outline.contains(QStringView(furniture)), qPrintable(outline));
    }

    void theOrderOfDrawingDoesNotMatter()
    {
        QList<PlacedPage> pages = journalPages();
        const QString expected = outlineOf(documentFrom(placedPdf(pages)));
        for (PlacedPage &page : pages)
            std::ranges::sort(page, {}, [](const PlacedText &text) { return std::pair(text.y, text.x); });
        QCOMPARE(outlineOf(documentFrom(placedPdf(pages))), expected);
    }

    void keepsLineNumbersApart_data()
    {
        QTest::addColumn<int>("every");
        QTest::addColumn<double>("x");
        QTest::newRow("each line") << 1 << 40.0;
        QTest::newRow("each fifth line") << 5 << 40.0;
        QTest::newRow("on the right") << 1 << 545.0;
    }

    void keepsLineNumbersApart()
    {
        QFETCH(int, every);
        QFETCH(double, x);
        QList<PlacedPage> pages(3);
        Column{pages[0], 72, 90, 450, 12, 27}
            .text(u"A model of delirium in older surgical patients"_s, Face::Bold)
            .text(u"Methods"_s, Face::Bold)
            .text(u"Study design"_s, Face::Italic)
            .text(u"We studied 412 patients. "_s + filler(17));
        Column{pages[1], 72, 90, 450, 12, 27}.text(u"Results"_s, Face::Bold).text(filler(17, 1));
        Column{pages[2], 72, 90, 450, 12, 27}.text(u"Discussion"_s, Face::Bold).text(filler(17, 2));
        const Document plain = documentFrom(placedPdf(pages));
        numberLines(pages, every, x);
        const Document numbered = documentFrom(placedPdf(pages));
        QCOMPARE(outlineOf(numbered), outlineOf(plain));
        VERIFY_LINES(outlineOf(numbered),
                     u"methods H Methods\nmethods H Study design\nmethods B We studied 412 patients.");
        QCOMPARE(numbered.citation.title, u"A model of delirium in older surgical patients"_s);
        QCOMPARE(sentenceWith(numbered, u"412").line, 4);
        QCOMPARE(sentenceWith(plain, u"412").line, std::nullopt);
    }

    void dropsCitationsAndKeepsExponents()
    {
        PlacedPage page;
        Column{page, 50, 200, 300}
            .line(u"Sepsis is common.^1,2^ Obesity (over 30 kg/m^2^) is a risk^3–5^, and the"_s)
            .line(u"earlier model had an R^2^ of 0.4 in the group that was studied."_s)
            .text(filler(3));
        const Document document = documentFrom(placedPdf({page}));
        QCOMPARE(document.sentences.value(0).text, u"Sepsis is common."_s);
        QCOMPARE(
            document.sentences.value(1).text,
            u"Obesity (over 30 kg/m²) is a risk, and the earlier model had an R² of 0.4 in the group that was studied."_s);
        QVERIFY(document.sentences.value(0).cites);
        QVERIFY(!document.sentences.value(2).cites);
    }

    void mendsHyphensByThePapersOwnWords()
    {
        PlacedPage page;
        Column column{page, 50, 200, 300};
        for (const auto *line : {u"The hold-out set and the dataset were used for the cali-",
                                 u"bration of the model, and then we returned to the hold-",
                                 u"out set, the last part of the whole of our original data-",
                                 u"set, for the patients who had COVID-19 in both the pre-",
                                 u"and post-operative weeks; see https://example.org/my-",
                                 u"model for the code that was used in each of the analyses."})
            column.line(QString::fromUtf16(line));
        QCOMPARE(
            documentFrom(placedPdf({page})).sentences.value(0).text,
            u"The hold-out set and the dataset were used for the calibration of the model, and then we returned to the hold-out set, the last part of the whole of our original dataset, for the patients who had COVID-19 in both the pre- and post-operative weeks; see https://example.org/my-model for the code that was used in each of the analyses."_s);
    }

    void readsATableThatLiesOnItsSide()
    {
        QList<PlacedPage> pages = journalPages();
        pages << PlacedPage{{100, 700, u"Table 2. Accuracy at each site"_s, 8, Face::Bold, 90},
                            {120, 700, u"North"_s, 8, Face::Regular, 90},
                            {120, 500, u"0.81 (0.77-0.85)"_s, 8, Face::Regular, 90}};
        const Sentence row = sentenceWith(documentFrom(placedPdf(pages)), u"North");
        QCOMPARE(row.text, u"North 0.81 (0.77-0.85)"_s);
        QCOMPARE(row.role, TextRole::Table);
        QVERIFY(row.boxes.value(0).rect.contains(QPointF(117.0 / 595, 600.0 / 842)));
    }

    void findsAStructuredAbstractWithNoHeading()
    {
        QList<PlacedPage> pages(2);
        Column{pages[0], 50, 90, 380}
            .text(u"Deep learning to detect aortic stenosis on the ECG"_s, Face::Bold, 16)
            .space()
            .runIn(u"IMPORTANCE"_s, filler(2))
            .runIn(u"DESIGN, SETTING, AND PARTICIPANTS"_s, u"This was a cohort study. "_s + filler(2))
            .runIn(u"RESULTS"_s, u"The AUC was 0.85. "_s + filler(2))
            .runIn(u"CONCLUSIONS AND RELEVANCE"_s, filler(2));
        Column{pages[1]}
            .text(u"Stenosis is often missed. "_s + filler(6))
            .heading(u"Methods"_s)
            .runIn(u"Outcomes."_s, u"Echoes were the standard. "_s + filler(6));
        Column{pages[1], 305}
            .heading(u"Key Points"_s)
            .text(u"Can a network find stenosis in a tracing that was made for some other reason?"_s, Face::Regular,
                  7.5)
            .space(2)
            .text(u"Readers were blinded. "_s + filler(4))
            .heading(u"Results"_s)
            .text(filler(4));
        const Document document = documentFrom(placedPdf(pages));
        const QString outline = outlineOf(document);
        VERIFY_LINES(outline, u"abstract H RESULTS\nabstract B The AUC was 0.85.");
        VERIFY_LINES(outline, u"introduction B Stenosis is often missed.");
        VERIFY_LINES(outline, u"methods H Outcomes.\nmethods B Echoes were the standard.");
        VERIFY_LINES(outline, u"methods B Readers were blinded.");
        QCOMPARE(sentenceWith(document, u"Can a network").section, SectionKind::Abstract);
        QCOMPARE(sentenceWith(document, u"cohort study").heading, u"DESIGN, SETTING, AND PARTICIPANTS"_s);
        QCOMPARE(sentenceWith(document, u"blinded").heading, u"Outcomes"_s);
    }

    void findsAnAbstractBesideItsKeywords()
    {
        QList<PlacedPage> pages(2);
        Column{pages[0], 50, 120, 490}.text(u"Screening for anaemia from photographs of the eye"_s, Face::Regular, 14);
        pages[0] << PlacedText{50, 200, u"a r t i c l e i n f o"_s, 8} << PlacedText{200, 200, u"a b s t r a c t"_s, 8};
        Column{pages[0], 50, 222, 120, 6.5, 8}
            .text(u"Keywords:"_s, Face::Italic)
            .text(u"Anaemia"_s)
            .text(u"Screening"_s);
        Column{pages[0], 200, 222, 340, 7.5, 9.5}.text(u"Anaemia is common. "_s + filler(6));
        Column{pages[0], 50, 330}.heading(u"1. Introduction"_s).text(u"Blood tests hurt. "_s + filler(9));
        Column{pages[0], 305, 341}.text(filler(9, 1));
        Column{pages[1]}.heading(u"2. Material and methods"_s).text(filler(9, 2));
        const QString outline = outlineOf(documentFrom(placedPdf(pages)));
        VERIFY_LINES(outline, u"abstract B Anaemia is common.");
        VERIFY_LINES(outline, u"introduction H 1. Introduction\nintroduction B Blood tests hurt.");
    }

    void methodsCanFollowTheReferences()
    {
        QList<PlacedPage> pages(3);
        Column{pages[0], 50, 90, 490}
            .text(u"A foundation model for the electrocardiogram"_s, Face::Bold, 20)
            .space()
            .text(u"Here we present a model. "_s + filler(6), Face::Regular, 10.5);
        Column{pages[0], 50, 300}.text(u"Hearts fail. "_s + filler(8)).heading(u"Results"_s).text(filler(8, 1));
        Column{pages[0], 305, 300}.text(filler(8, 2)).heading(u"Discussion"_s).text(filler(8, 3));
        Column references{pages[1], 50, 90, 240, 7.5, 9};
        for (int i = 1; i <= 5; ++i)
            references.text(
                u"%1. Lee, A. & Roy, B. Imputation of missing values in the records of large hospitals. Ward Med. 4, 1-9 (2019)."_s
                    .arg(i));
        Column{pages[2], 50, 90, 240, 7.5, 9}
            .heading(u"Methods"_s)
            .text(u"We used two cohorts. "_s + filler(8, 4))
            .heading(u"Code availability"_s)
            .text(u"The code is available on request from the authors."_s);
        const QString outline = outlineOf(documentFrom(placedPdf(pages)));
        VERIFY_LINES(outline, u"abstract B Here we present a model.");
        VERIFY_LINES(outline, u"introduction B Hearts fail.");
        VERIFY_LINES(
            outline,
            u"references B 2. Lee, A. & Roy, B. Imputation of missing values in the records of large hospitals. Ward Med. 4, 1-9 (2019).");
        VERIFY_LINES(outline, u"methods B We used two cohorts.");
        VERIFY_LINES(outline, u"statements B The code is available on request from the authors.");
    }

    void scatteredTextStaysOnItsPage()
    {
        QRandomGenerator random(7);
        const QStringList scraps{
            u"1"_s,        u"-"_s,          u"Table 1"_s, u"Methods"_s, u"Abstract"_s,     u"a."_s, u"Results:"_s,
            u"10.1000/"_s, u"References"_s, u"W"_s,       filler(1),    u"and the mod-"_s, u"•"_s};
        for (int round = 0; round < 150; ++round) {
            QList<PlacedPage> pages(random.bounded(1, 4));
            for (int i = random.bounded(120); i > 0; --i) {
                pages[random.bounded(pages.size())]
                    << PlacedText{random.bounded(8) * 60.0,
                                  random.bounded(70) * 11.0,
                                  scraps[random.bounded(scraps.size())],
                                  random.bounded(3) == 0 ? random.bounded(4, 30) : 9.0,
                                  Face(random.bounded(3)),
                                  random.bounded(9) == 0 ? 90.0 * random.bounded(4) : 0};
            }
            for (const Sentence &sentence : documentFrom(placedPdf(pages)).sentences) {
                QVERIFY(!sentence.text.isEmpty());
                QVERIFY(sentence.page >= 1 && sentence.page <= pages.size());
            }
        }
    }
};

CAVEAT_TEST(TestPdfLayout)

} // namespace caveat::test

#include "TestPdfLayout.moc"
