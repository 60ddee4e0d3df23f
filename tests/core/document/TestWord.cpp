#include "tests/core/document/Reading.h"
#include "tests/support/WordFiles.h"

#include <QBuffer>
#include <QImage>
#include <QtEndian>

namespace caveat::test {

class TestWord : public QObject
{
    Q_OBJECT

    static QString plain(const QString &text, const QString &style = {}) { return wordParagraph(wordRun(text), style); }
    static QString bold(const QString &text) { return wordRun(text, u"<w:b/>"_s); }
    static QString raised(const QString &text) { return wordRun(text, u"<w:vertAlign w:val='superscript'/>"_s); }

    static QString tableRow(const QString &first, const QString &second, const QString &properties = {})
    {
        return u"<w:tr><w:trPr>%1</w:trPr><w:tc>%2</w:tc><w:tc>%3</w:tc></w:tr>"_s.arg(properties, plain(first),
                                                                                       plain(second));
    }

    /// Changes the unpacked size that the archive states for its only part.
    static QByteArray withStatedSize(QByteArray archive, quint32 size)
    {
        qToLittleEndian(size, archive.data() + 22);
        qToLittleEndian(size, archive.data() + archive.lastIndexOf("PK\x01\x02") + 24);
        return archive;
    }

private slots:
    void readsStylesAndTables()
    {
        const Document document = documentFrom(wordFile(
            plain(u"Falls at home"_s, u"Title"_s) + plain(u"Methods"_s, u"Heading1"_s)
            + plain(u"Patients"_s, u"Heading2"_s) + plain(u"We enrolled adults."_s) + plain(u"Baseline"_s, u"Caption"_s)
            + u"<w:tbl>"_s + tableRow(u"Age"_s, u"61"_s) + tableRow(u"Gone"_s, u"0"_s, u"<w:del/>"_s) + u"</w:tbl>"_s));
        QCOMPARE(
            outlineOf(document),
            u"\nfront H Falls at home\nmethods H Methods\nmethods H Patients\nmethods B We enrolled adults.\nmethods C Baseline\nmethods T Age 61\n"_s);
        QCOMPARE(document.citation.title, u"Falls at home"_s);
    }

    void readsAManuscriptThatUsesNoStyles()
    {
        const Document document = documentFrom(wordFile(
            wordParagraph(bold(u"Original Article"_s))
            + wordParagraph(bold(u"Title: Predicting falls at home from gait"_s))
            + wordParagraph(wordRun(u"Ana Costa"_s) + raised(u"1"_s) + wordRun(u", Mei Wu"_s) + raised(u"2,*"_s))
            + wordParagraph(bold(u"Abstract"_s)) + wordParagraph(bold(u"Methods: "_s) + wordRun(u"We used sensors."_s))
            + wordParagraph(bold(u"Conclusions"_s) + wordRun(u": It worked."_s)) + plain(u"INTRODUCTION"_s)
            + wordParagraph(wordRun(u"Falls are common."_s) + raised(u"1"_s) + raised(u"-3"_s)
                            + wordRun(u" They hurt."_s))
            + wordParagraph(bold(u"Meth"_s) + bold(u"ods"_s)) + wordParagraph(wordRun(u"Missing data"_s, u"<w:i/>"_s))
            + plain(u"None were missing."_s) + wordParagraph(bold(u"References"_s))
            + plain(u"Lee A. Falls. Lancet. 2015."_s) + plain(u"Figure 1. Flow of patients."_s)));
        QCOMPARE(document.citation, (Citation{u"Predicting falls at home from gait"_s, {u"Ana Costa"_s, u"Mei Wu"_s}}));
        VERIFY_LINES(
            outlineOf(document),
            u"abstract H Abstract\nabstract H Methods:\nabstract B We used sensors.\nabstract H Conclusions:\nabstract B It worked.\n"
            "introduction H INTRODUCTION\nintroduction B Falls are common.\nintroduction B They hurt.\n"
            "methods H Methods\nmethods H Missing data\nmethods B None were missing.\n"
            "references H References\nreferences B Lee A. Falls. Lancet. 2015.\nunknown C Figure 1. Flow of patients.");
    }

    void readsTrackedChangesAsAccepted()
    {
        const QString body =
            u"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>%1<w:del><w:r><w:delText>did not use</w:delText></w:r></w:del><w:ins>%2</w:ins><w:moveFrom>%3</w:moveFrom></w:p>"
            "<w:p><w:moveTo>%3</w:moveTo><w:r><w:commentReference w:id='1'/></w:r>%4"
            "<w:r><w:fldChar w:fldCharType='begin'/></w:r><w:r><w:instrText>ADDIN EN.CITE</w:instrText></w:r><w:r><w:fldChar w:fldCharType='separate'/></w:r>%5"
            "<w:r><w:fldChar w:fldCharType='end'/></w:r><w:r><w:t> at </w:t><w:sym w:font='Symbol' w:char='F061'/><w:t>.</w:t></w:r></w:p>"_s
                .arg(wordRun(u"We "_s), wordRun(u"used"_s), wordRun(u" a test set"_s),
                     wordRun(u" hidden"_s, u"<w:vanish/>"_s), wordRun(u" [4]"_s));
        const QByteArray file =
            wordFile(body, {{u"word/comments.xml"_s, "<comments><p><r><t>Is this true?</t></r></p></comments>"}});
        QCOMPARE(outlineOf(documentFrom(file)), u"\nunknown B We used a test set [4] at α.\n"_s);
        VERIFY_CONTAINS(QString::fromUtf8(formattedText(sourceFile(file)).value()),
                        u"<body><p>We used a test set [4] at α.</p></body>");
    }

    void readsATextBoxOnce()
    {
        const QString box = u"<w:txbxContent>%1</w:txbxContent>"_s.arg(plain(u"We excluded 12 patients."_s));
        const QString body = wordParagraph(
            u"<w:r><mc:AlternateContent><mc:Choice>%1</mc:Choice><mc:Fallback>%1</mc:Fallback></mc:AlternateContent></w:r>"_s
                .arg(box));
        QCOMPARE(documentFrom(wordFile(body)).sentences.size(), 1);
    }

    void showsEmbeddedPicturesAndNeverLinkedOnes()
    {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer png;
        image.save(&png, "PNG");
        const QByteArray file =
            wordFile(wordParagraph(u"<w:r><a:blip r:embed='own'/><a:blip r:embed='linked'/></w:r>"_s),
                     {{u"word/media/1.png"_s, png.data()},
                      {u"word/media/2.png"_s, png.data()},
                      {u"word/_rels/document.xml.rels"_s,
                       "<Relationships><Relationship Id='own' Target='media/1.png'/>"
                       "<Relationship Id='linked' Target='media/2.png' TargetMode='External'/></Relationships>"}});
        const QByteArray xhtml = formattedText(sourceFile(file)).value();
        QCOMPARE(xhtml.count("<img"), 1);
        QVERIFY(xhtml.contains("data:image/png;base64," + png.data().toBase64()));
    }

    void refusesBadFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray onePart =
            zipped({{u"word/document.xml"_s, "<document>" + QByteArray(100'000, ' ') + "</document>"}});
        QTest::newRow("expands too far") << withStatedSize(onePart, 2'000'000'000)
                                         << u"expands to more than the limit of 250 MB"_s;
        QTest::newRow("understates its size") << withStatedSize(onePart, 1000) << u"is cut short or damaged"_s;
        QTest::newRow("cut short") << truncated(wordFile(plain(u"Text."_s))) << u"is cut short or damaged"_s;
        QTest::newRow("other archive") << zipped({{u"xl/workbook.xml"_s, "<workbook/>"}})
                                       << u"is not a PDF, JATS XML or Word"_s;
        QTest::newRow("deep") << wordFile(u"<w:sdt>"_s.repeated(300)) << u"nests its elements deeper"_s;
    }

    void refusesBadFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf(readDocument(sourceFile(bytes, u"draft.docx"_s))), u"draft.docx "_s + cause);
    }
};

CAVEAT_TEST(TestWord)

} // namespace caveat::test

#include "TestWord.moc"
