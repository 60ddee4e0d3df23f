#include "core/document/MuPdf.h"
#include "core/document/text/Wording.h"
#include "tests/core/document/Reading.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestJats : public QObject
{
    Q_OBJECT

    static QByteArray article(const QByteArray &body, const QByteArray &prologue = {})
    {
        return prologue
               + "<article><front><journal-meta><journal-title-group><journal-title>Ward Medicine</journal-title></journal-title-group></journal-meta>"
                 "<article-meta><article-id pub-id-type='doi'>10.1000/wm.1</article-id><title-group><article-title>Age &lt;65 and <italic>E. coli</italic></article-title>"
                 "<subtitle>A cohort study</subtitle></title-group><contrib-group><contrib contrib-type='author'><name><surname>Costa</surname><given-names>Ana</given-names></name></contrib>"
                 "<contrib contrib-type='editor'><name><surname>Roy</surname></name></contrib></contrib-group><pub-date><year>2021</year></pub-date>"
                 "<abstract><sec><title>Results</title><p>It worked.</p></sec></abstract></article-meta></front><body>"
               + body
               + "</body><back><ref-list><ref><label>1</label><element-citation><person-group><name><surname>Lee</surname><given-names>A</given-names></name></person-group>"
                 "<source>Lancet</source><year>2015</year><pub-id pub-id-type='doi'>10.1000/cited</pub-id></element-citation></ref></ref-list>"
                 "<notes><title>Data availability</title><p>Data are not shared.</p></notes></back></article>";
    }

private slots:
    void readsAnArticle()
    {
        const Document document = documentFrom(article(
            "<p>Sepsis kills.<sup><xref ref-type='bibr'>1</xref>,<xref ref-type='bibr'>2</xref></sup> So do falls<xref ref-type='bibr'>3</xref>.</p>"
            "<sec><title>Methods</title><sec><title>Patients</title><p>A BMI over\n 30 kg/m<sup>2</sup> [<xref ref-type='bibr'>4</xref>]"
            "<table-wrap><label>Table 1</label><caption><p>Baseline.</p></caption><table><tr><td>Age</td><td>61</td></tr></table>"
            "<table-wrap-foot><p>Means are shown.</p></table-wrap-foot></table-wrap> was required.</p><list><list-item><p>No children.</p></list-item></list></sec></sec>"));
        QCOMPARE(document.citation, (Citation{u"Age <65 and E. coli: A cohort study"_s,
                                              {u"Ana Costa"_s},
                                              2021,
                                              u"Ward Medicine"_s,
                                              u"10.1000/wm.1"_s}));
        VERIFY_LINES(
            outlineOf(document),
            u"abstract H Abstract\nabstract H Results\nabstract B It worked.\n"
            "introduction B Sepsis kills.\nintroduction B So do falls.\nmethods H Methods\nmethods H Patients\n"
            "methods B A BMI over 30 kg/m² [4] was required.\nmethods C Table 1 Baseline.\nmethods T Age 61\n"
            "methods F Means are shown.\nmethods B • No children.\nreferences H References\n"
            "references B 1 Lee A. Lancet. 2015. 10.1000/cited\nstatements H Data availability\nstatements B Data are not shared.");
        QVERIFY(sentenceWith(document, u"falls").cites);
        QCOMPARE(sentenceWith(document, u"falls").page, std::nullopt);
    }

    void knowsNamedCharactersWithoutTheDtd()
    {
        const QByteArray bytes = article("<p>At&nbsp;least &alpha; &le; 0.05&nosuchname; &own;.</p>",
                                         "<!DOCTYPE article SYSTEM 'absent.dtd' [<!ENTITY own 'held'>]>");
        VERIFY_LINES(outlineOf(documentFrom(bytes)), u"introduction B At least α ≤ 0.05 held.");
    }

    void neverFetchesAnEntity()
    {
        const QTemporaryDir folder;
        const QByteArray secret =
            QUrl::fromLocalFile(written(folder.filePath(u"secret.txt"_s), "confidential")).toEncoded();
        const QByteArray dtd =
            QUrl::fromLocalFile(written(folder.filePath(u"own.dtd"_s), "<!ENTITY inner 'confidential'>")).toEncoded();
        const Document document =
            documentFrom(article("<p>Before &outer;&inner; after.</p>",
                                 "<!DOCTYPE article SYSTEM '" + dtd + "' [<!ENTITY outer SYSTEM '" + secret + "'>]>"));
        VERIFY_LINES(outlineOf(document), u"introduction B Before after.");
    }

    void refusesBadFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QByteArray nested = "<!ENTITY e0 'ha'>";
        for (int i = 1; i < 10; ++i)
            nested += "<!ENTITY e" + QByteArray::number(i) + " '"
                      + ("&e" + QByteArray::number(i - 1) + ';').repeated(10) + "'>";
        QTest::newRow("nested entities") << article("<p>&e9;</p>", "<!DOCTYPE article [" + nested + "]>")
                                         << u"defines entities that expand past the limit"_s;
        QTest::newRow("repeated entity") << article(QByteArray("&e;").repeated(2000),
                                                    "<!DOCTYPE article [<!ENTITY e '" + QByteArray(4000, 'a') + "'>]>")
                                         << u"defines entities that expand past the limit"_s;
        QTest::newRow("deep") << article(QByteArray("<sec>").repeated(100'000)) << u"nests its elements deeper"_s;
        QTest::newRow("cut short") << truncated(article("<p>Text.</p>")) << u"is cut short"_s;
        QTest::newRow("ill formed") << article("<p>Text.</b>") << u"has a fault in its XML at line 1"_s;
        QTest::newRow("other XML") << QByteArray("<article><para>DocBook</para></article>")
                                   << u"is XML, but is not a JATS article"_s;
        QTest::newRow("several") << "<pmc-articleset>" + article("").repeated(2) + "</pmc-articleset>"
                                 << u"holds several articles"_s;
    }

    void refusesBadFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const SourceFile file = sourceFile(bytes, u"paper.xml"_s);
        VERIFY_CONTAINS(errorOf(readDocument(file)), u"paper.xml "_s + cause);
        VERIFY_CONTAINS(errorOf(formattedText(file)), u"paper.xml "_s + cause);
    }

    void formatsTextAndKeepsItText()
    {
        const QString xhtml = QString::fromUtf8(
            formattedText(
                sourceFile(article(
                    "<p><bold>H<sub>2</sub>O</bold> &lt;script&gt; <ext-link href='https://example.org'>link</ext-link></p>")))
                .value());
        VERIFY_CONTAINS(xhtml, u"<h1>Age &lt;65 and E. coli: A cohort study</h1>");
        VERIFY_CONTAINS(xhtml, u"<p><b>H</b><b><sub>2</sub></b><b>O</b> &lt;script&gt; link</p>");
    }

    void everySentenceIsInTheLaidOutText()
    {
        SKIP_WITHOUT_SHARED();
        for (const QString &path : paperFilesIn({sharedPath(u"papers/jats"_s)}).first(6)) {
            const SourceFile file = loadSourceFile(path).value();
            const auto pages = mupdf::File::openXhtml(file.name, formattedText(file).value(), {460, 650}, 11);
            VERIFY_OK(pages);
            QString shown;
            for (int i = 0; i < pages->pageCount(); ++i) {
                const auto text = pages->structuredText(pages->page(i));
                const auto buffer = mupdf::make<mupdf::Buffer>(
                    pages->context(), [&] { return fz_new_buffer_from_stext_page(pages->context(), text.get()); });
                shown += wording::lettersOf(
                    QString::fromUtf8(reinterpret_cast<const char *>(buffer->data), qsizetype(buffer->len)));
            }
            const Document document = readDocument(file).value();
            for (const Sentence &sentence : document.sentences) {
                if (sentence.role != TextRole::Table)
                    QVERIFY2(shown.contains(wording::lettersOf(sentence.text)), qPrintable(sentence.text));
            }
        }
    }
};

CAVEAT_TEST(TestJats)

} // namespace caveat::test

#include "TestJats.moc"
