#include "core/document/Document.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestSourceFile : public QObject
{
    Q_OBJECT

    const QByteArray m_pdf = paperPdf(u"Predicting sepsis from vital signs"_s,
                                      {u"# Methods\nWe enrolled adults. Nobody was excluded."_s, u"It worked."_s});

private slots:
    void tellsTheFormatFromTheContent()
    {
        QCOMPARE(sourceFileFrom(u"a.xml"_s, m_pdf)->format, DocumentFormat::Pdf);
        QCOMPARE(sourceFileFrom(u"a.pdf"_s, "<?xml version='1.0'?><article/>")->format, DocumentFormat::Jats);
    }

    void namesTheFileAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << u"is empty"_s;
        QTest::newRow("web page") << QByteArray("<html><body>Sign in</body></html>") << u"is not a PDF"_s;
        QTest::newRow("cut short") << truncated(m_pdf) << u"is cut short"_s;
        QTest::newRow("header only") << m_pdf.left(9) << u"is cut short"_s;
        QTest::newRow("password") << encryptedPdf(m_pdf, "secret") << u"is protected by a password"_s;
        QTest::newRow("no pages") << placedPdf({}) << u"has no pages"_s;
        QTest::newRow("too long") << scannedPdf(5001) << u"is longer than the limit"_s;
        const QByteArray compound = QByteArray::fromHex("d0cf11e0a1b11ae1");
        QTest::newRow("old Word") << compound << u"is in an old Office format"_s;
        QTest::newRow("locked Word") << compound + QByteArray("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0", 32)
                                     << u"is protected by a password"_s;
    }

    void namesTheFileAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const auto file = loadSourceFile(written(folder.filePath(u"study %2.pdf"_s), bytes));
        VERIFY_CONTAINS(errorOf(file.and_then(readDocument)), u"study %2.pdf "_s + cause);
        VERIFY_CONTAINS(errorOf(file.and_then(readCitation)), u"study %2.pdf "_s + cause);
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << m_pdf;
        QTest::newRow("owner password") << encryptedPdf(m_pdf, "");
        QTest::newRow("padded") << m_pdf + QByteArray(4096, '\0');
        QTest::newRow("text before the header") << "Content-Type: application/pdf\r\n\r\n" + m_pdf;
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const SourceFile file = sourceFile(bytes);
        const auto document = readDocument(file);
        VERIFY_OK(document);
        QCOMPARE(document->citation.title, u"Predicting sepsis from vital signs"_s);
        const Quote last = document->quote(document->sentences.size() - 1);
        QCOMPARE(last.text, u"It worked."_s);
        QCOMPARE(last.before, u"Nobody was excluded."_s);
        QCOMPARE(last.page, 2);
        QCOMPARE(last.document, file.hash);
    }

    void namesAPageThatItCannotReadWhole_data()
    {
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("not packed as stated") << QByteArray("<</Length") << QByteArray("<</Filter/FlateDecode/Length");
        QTest::newRow("garbled") << QByteArray("Tj ET") << QByteArray("Qx Zq");
        QTest::newRow("contents lost") << QByteArray("/Contents 7") << QByteArray("/Contents 3");
    }

    void namesAPageThatItCannotReadWhole()
    {
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, damaged);
        QVERIFY(readDocument(sourceFile(m_pdf)).value().unreadPages.isEmpty());
        const QByteArray bytes = QByteArray(m_pdf).replace(m_pdf.lastIndexOf(sound), sound.size(), damaged);
        const Document document = readDocument(sourceFile(bytes)).value();
        QCOMPARE(document.unreadPages, QList<int>{2});
        QCOMPARE(document.citation.title, u"Predicting sepsis from vital signs"_s);
    }

    void aScanOpensAndHasNoText() { QVERIFY(!readDocument(sourceFile(scannedPdf(2))).value().hasText); }

    void findsPapersInFolders()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir(u"more"_s);
        for (const auto *name : {u"b.PDF", u"a.docx", u"~$a.docx", u"notes.txt", u"more/c.nxml"})
            written(folder.filePath(QString::fromUtf16(name)), "x");
        QCOMPARE(paperFilesIn({u"given.txt"_s, folder.path()}),
                 QStringList({u"given.txt"_s, folder.filePath(u"a.docx"_s), folder.filePath(u"b.PDF"_s),
                              folder.filePath(u"more/c.nxml"_s)}));
    }
};

CAVEAT_TEST(TestSourceFile)

} // namespace caveat::test

#include "TestSourceFile.moc"
