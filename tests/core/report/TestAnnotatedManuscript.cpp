#include "core/appraisal/Comments.h"
#include "core/document/MuPdf.h"
#include "core/document/TextSearch.h"
#include "core/report/AnnotatedManuscript.h"
#include "tests/core/report/ReportFixture.h"
#include "tests/support/WordFiles.h"

#include <mupdf/pdf.h>

namespace caveat::test {

class TestAnnotatedManuscript : public QObject
{
    Q_OBJECT

    struct ReadBack
    {
        int pageIndex = 0;
        QString type;
        QString text;
        QString author;
        QRectF rect; ///< in fractions of the page
        QColor color;
        bool hasAppearanceAndPopup = false;
    };

    static QList<ReadBack> annotationsIn(const QByteArray &pdf, const QString &type)
    {
        const mupdf::File file = mupdf::File::openPdf(sourceFile(pdf)).value();
        fz_context *context = file.context();
        QList<ReadBack> found;
        for (int index = 0; index < file.pageCount(); ++index) {
            const mupdf::Page page = file.page(index);
            const fz_rect whole = file.bounds(page);
            for (pdf_annot *annot = pdf_first_annot(context, pdf_page_from_fz_page(context, page.get())); annot;
                 annot = pdf_next_annot(context, annot)) {
                if (type != QLatin1StringView(pdf_string_from_annot_type(context, pdf_annot_type(context, annot))))
                    continue;
                const fz_rect r = pdf_bound_annot(context, annot);
                pdf_obj *object = pdf_annot_obj(context, annot);
                std::array<float, 4> color{};
                int components = 0;
                pdf_annot_color(context, annot, &components, color.data());
                found << ReadBack{
                    index,
                    type,
                    QString::fromUtf8(pdf_annot_contents(context, annot)),
                    QString::fromUtf8(pdf_annot_author(context, annot)),
                    QRectF(QPointF(r.x0 / whole.x1, r.y0 / whole.y1), QPointF(r.x1 / whole.x1, r.y1 / whole.y1)),
                    QColor::fromRgbF(color[0], color[1], color[2]),
                    pdf_is_stream(context, pdf_dict_getp(context, object, "AP/N"))
                        && pdf_dict_getp(context, object, "Popup/Parent")};
            }
        }
        return found;
    }

    /// The words of `placedPdf` keep their place on the sheet, and so turn with it.
    static QByteArray turnedAndCropped(const QByteArray &pdf, int degrees)
    {
        const mupdf::File file = mupdf::File::openPdf(sourceFile(pdf)).value();
        fz_context *context = file.context();
        pdf_document *document = pdf_specifics(context, file.document());
        pdf_obj *page = pdf_lookup_page_obj(context, document, 0);
        pdf_dict_puts_drop(context, page, "Rotate", pdf_new_int(context, degrees));
        pdf_dict_puts_drop(context, page, "CropBox", pdf_new_rect(context, document, {40, 300, 560, 800}));
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"turned.pdf"_s);
        pdf_save_document(context, document, qPrintable(path), &pdf_default_write_options);
        return contentsOf(path);
    }

    static void use(ReportFixture &fixture, const SourceFile &file)
    {
        fixture.file = file;
        fixture.paper = addPaper(*fixture.workspace, {file, {.title = u"Another"_s}}).paper;
    }

    static void comment(const ReportFixture &fixture, const Quote &quote, const QString &text)
    {
        Remark remark = newComment(fixture.workspace->paper(fixture.paper), fixture.review(), quote);
        remark.detail = text;
        fixture.put(remark);
    }

    static QByteArray annotated(const ReportFixture &fixture, bool isSigned = false)
    {
        return annotatedManuscript(fixture.findings(), fixture.file, isSigned).value();
    }

private slots:
    void carriesAnswersAndComments()
    {
        ReportFixture fixture;
        use(fixture, sourceFile(paperPdf(u"A study"_s, {u"Records were split at random.\nThe slope was 1.02."_s,
                                                        u"Figure 2 shows the curve."_s})));
        const Quote split{fixture.file.hash, u"Records were split at random."_s};
        const QString note = awkwardText + u" é 数据泄漏"_s;
        fixture.answer(u"quick"_s, u"6"_s, Meaning::Unknown, {.quotes = {split}});
        fixture.answer(u"quick"_s, u"5"_s, Meaning::Unmet,
                       {.note = note, .privateNote = u"SECRET"_s, .quotes = {split}});
        fixture.answer(u"quick"_s, u"9"_s, Meaning::Met, {.quotes = {{fixture.file.hash, u"The slope was 1.02."_s}}});
        fixture.answer(u"quick"_s, u"11"_s, Meaning::Unmet, {.note = u"One hospital only"_s});
        fixture.answer(u"quick"_s, u"1"_s, Meaning::Met,
                       {.quotes = {{fixture.file.hash, u"Words that stand nowhere"_s}}});
        comment(fixture, {fixture.file.hash, u"Figure 2 shows the curve."_s}, u"Which curve?"_s);
        comment(fixture, {.document = fixture.file.hash, .page = 2, .boxes = {{1, {0.2, 0.3, 0.5, 0.25}}}},
                u"No axes"_s);
        const QByteArray pdf = annotated(fixture);
        keepForViewing(u"annotated.pdf"_s, pdf);

        const QList<ReadBack> highlights = annotationsIn(pdf, u"Highlight"_s);
        QCOMPARE(highlights.size(), 3);
        QVERIFY(highlights[0].text.startsWith(u"Critical point"));
        for (const QString &part :
             {ReportFixture::checklist(u"quick"_s)->item({u"5"_s})->question, u"Answer: No"_s, note, u"Query"_s})
            VERIFY_CONTAINS(highlights[0].text, part);
        QVERIFY(highlights[0].color.red() > highlights[0].color.green());
        QVERIFY(highlights[1].color.red() < highlights[1].color.green());
        QCOMPARE(highlights[2].pageIndex, 1);
        QCOMPARE(highlights[2].text, u"Comment\nWhich curve?");
        const QList<ReadBack> squares = annotationsIn(pdf, u"Square"_s);
        QCOMPARE(squares.size(), 1);
        QVERIFY((squares[0].rect.center() - QPointF(0.45, 0.425)).manhattanLength() < 0.01);
        const QList<ReadBack> notes = annotationsIn(pdf, u"Text"_s);
        QCOMPARE(notes.size(), 2);
        for (const QString &part :
             {fixture.findings().summary.sheets.first().name(), u"version 1"_s, u"5 of 12"_s, u"the main text"_s})
            VERIFY_CONTAINS(notes[0].text, part);
        VERIFY_CONTAINS(notes[1].text, u"One hospital only");
        VERIFY_CONTAINS(notes[1].text, u"Words that stand nowhere");
        for (const ReadBack &each : highlights + squares + notes) {
            QVERIFY(each.hasAppearanceAndPopup);
            QCOMPARE(each.author, u"Reviewer");
            QVERIFY(!each.text.contains(u"SECRET") && !each.text.contains(u"Byron"));
        }
        QVERIFY(!pdf.contains("Byron"));
        QCOMPARE(annotationsIn(annotated(fixture, true), u"Square"_s).first().author, u"Ada Byron");
    }

    void landsOnTheWordsOfTurnedAndCroppedPages_data()
    {
        QTest::addColumn<int>("degrees");
        for (const int degrees : {0, 90, 180, 270})
            QTest::addRow("%d", degrees) << degrees;
    }

    void landsOnTheWordsOfTurnedAndCroppedPages()
    {
        QFETCH(int, degrees);
        const QString words = u"Records were split at random."_s;
        // One line alone that runs sideways would be taken for a stamp in the margin.
        const PlacedPage page =
            wrapped({150, 230, u"The rest of the page has other things to say. "_s.repeated(20)}, 300, 14)
            << PlacedText{150, 200, words};
        ReportFixture fixture;
        use(fixture, sourceFile(turnedAndCropped(placedPdf({page}), degrees)));
        comment(fixture, {fixture.file.hash, words}, u"By patient?"_s);
        const QByteArray pdf = annotated(fixture);
        keepForViewing(u"annotated-%1.pdf"_s.arg(degrees), pdf);

        const QPointF onSheet((150 + widthOf({0, 0, words}) / 2 - 40) / 520, (197.0 - 42) / 500);
        const QPointF middle(0.5, 0.5);
        const QPointF expected = QTransform().rotate(degrees).map(onSheet - middle) + middle;
        const QRectF rect = annotationsIn(pdf, u"Highlight"_s).value(0).rect;
        QVERIFY((rect.center() - expected).manhattanLength() < 0.01);
        QVERIFY(std::min(rect.width(), rect.height()) < 0.04);
        QVERIFY(std::max(rect.width(), rect.height()) < 0.3);
    }

    void annotatesAFileWithLockedPermissions()
    {
        ReportFixture fixture;
        use(fixture, sourceFile(encryptedPdf(paperPdf(u"A study"_s, {u"Records were split at random."_s}), {})));
        comment(fixture, {fixture.file.hash, u"Records were split"_s}, u"How?"_s);
        QCOMPARE(annotationsIn(annotated(fixture), u"Highlight"_s).value(0).text, u"Comment\nHow?");
    }

    void refusesWhatIsNoPdf()
    {
        ReportFixture fixture;
        use(fixture, sourceFile(wordFile(wordParagraph(wordRun(u"Text."_s))), u"draft.docx"_s));
        VERIFY_CONTAINS(errorOf(manuscriptToAnnotate(fixture.findings())), u"draft.docx is not a PDF");
        fixture.paper = addPaperWithoutFile(*fixture.workspace, {.title = u"On paper"_s});
        VERIFY_CONTAINS(errorOf(manuscriptToAnnotate(fixture.findings())), u"no manuscript");
    }
};

CAVEAT_TEST(TestAnnotatedManuscript)

} // namespace caveat::test

#include "TestAnnotatedManuscript.moc"
