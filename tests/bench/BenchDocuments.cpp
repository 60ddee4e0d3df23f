#include "core/document/MuPdf.h"
#include "tests/core/document/Reading.h"
#include "tests/support/WordFiles.h"

#include <QElapsedTimer>

namespace caveat::test {

class BenchDocuments : public QObject
{
    Q_OBJECT

    static constexpr int sentencesOnAPage = 48;

    static QByteArray longPdf(int pageCount)
    {
        PlacedPage page;
        Column{page}.heading(u"Methods"_s).text(filler(sentencesOnAPage / 2));
        Column{page, 305, 101}.text(filler(sentencesOnAPage / 2, 3));
        return placedPdf(QList<PlacedPage>(pageCount, page));
    }

    static QByteArray longWord(int pageCount)
    {
        return wordFile(wordParagraph(wordRun(filler(4))).repeated(pageCount * sentencesOnAPage / 4));
    }

    static QByteArray longJats(int pageCount)
    {
        return "<article><body>" + ("<p>" + filler(4).toUtf8() + "</p>").repeated(pageCount * sentencesOnAPage / 4)
               + "</body></article>";
    }

    static double bestMilliseconds(const std::function<void()> &work)
    {
        double best = std::numeric_limits<double>::max();
        for (int run = 0; run < 3; ++run) {
            QElapsedTimer timer;
            timer.start();
            work();
            best = std::min(best, double(timer.nsecsElapsed()) / 1e6);
        }
        return best;
    }

    static double millisecondsToRead(const SourceFile &file)
    {
        return bestMilliseconds([&] { readDocument(file).value(); });
    }

private slots:
    void timeGrowsInStepWithLength()
    {
        for (const auto &[format, make] : {std::pair("PDF", &longPdf), {"Word", &longWord}, {"JATS", &longJats}}) {
            const double brief = millisecondsToRead(sourceFile(make(50)));
            const double lengthy = millisecondsToRead(sourceFile(make(500)));
            qInfo("%s: 50 pages in %.0f ms, 500 in %.0f ms: %.1f times as long", format, brief, lengthy,
                  lengthy / brief);
        }
    }

    void layoutAgainstBareText()
    {
        SKIP_WITHOUT_SHARED();
        double whole = 0;
        double bare = 0;
        for (const QString &path : paperFilesIn({sharedPath(u"papers/pdf"_s)})) {
            const SourceFile file = loadSourceFile(path).value();
            whole += millisecondsToRead(file);
            bare += bestMilliseconds([&] {
                const auto pdf = mupdf::File::openPdf(file);
                for (int page = 0; page < pdf->pageCount(); ++page)
                    pdf->structuredText(pdf->page(page));
            });
        }
        qInfo("Whole documents: %.0f ms. MuPDF's own text extraction alone: %.0f ms. Ratio %.2f", whole, bare,
              whole / bare);
    }
};

CAVEAT_TEST(BenchDocuments)

} // namespace caveat::test

#include "BenchDocuments.moc"
