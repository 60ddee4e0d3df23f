#include "core/document/text/Wording.h"
#include "tests/core/document/Reading.h"

#include <QJsonObject>

namespace caveat::test {

class TestPdfCitation : public QObject
{
    Q_OBJECT

    const QString m_title = u"Early warning of kidney injury from routine blood tests in adults admitted to hospital"_s;
    const QStringList m_authors{u"Ana B. Costa"_s, u"Jan van Dijk"_s, u"Mei-Ling Wu"_s};

    /// A title page that leaves its top free, and two pages of text and references.
    QList<PlacedPage> paperPages(double titleSize = 15) const
    {
        QList<PlacedPage> pages(3);
        Column{pages[0], 72, 220, 450, 10, 13}
            .text(m_title, Face::Bold, titleSize)
            .space()
            .line(u"Ana B. Costa, MD^1,2^, Jan van Dijk, PhD^2^ and Mei-Ling Wu^3*^"_s)
            .space()
            .text(u"Department of Medicine, Northern University, Leeds"_s, Face::Regular, 8)
            .heading(u"Abstract"_s)
            .text(filler(8));
        Column{pages[1], 72, 90, 450, 10, 13}
            .heading(u"Introduction"_s)
            .text(u"A score exists (doi:10.1000/cited.1). "_s + filler(12));
        Column{pages[2], 72, 90, 450, 10, 13}
            .heading(u"References"_s)
            .text(u"1. Lee A. A score. Ward Med. 2015;4(1):1-9. doi:10.1000/cited.2"_s);
        return pages;
    }

    static Citation citationFrom(const QList<PlacedPage> &pages, const QByteArray &info = {})
    {
        return readCitation(sourceFile(placedPdf(pages, info))).value();
    }

    void compare(const Citation &citation, const QString &doi, std::optional<int> year, const QString &journal) const
    {
        QCOMPARE(citation.title, m_title);
        QCOMPARE(citation.authors, m_authors);
        QCOMPARE(citation.doi, doi);
        QCOMPARE(citation.year, year);
        QCOMPARE(citation.journal, journal);
    }

private slots:
    void leavesOutWhatIsNotPrinted()
    {
        compare(citationFrom(paperPages(), "/Title (Microsoft Word - final draft of the kidney paper.docx)"), {}, {},
                {});
    }

    void aJournalsNameIsNotTheTitle()
    {
        QList<PlacedPage> pages = paperPages(13);
        pages[0] << PlacedText{150, 40, u"Computer Methods and Models in Renal Care 88 (2021) 104"_s, 7}
                 << PlacedText{150, 100, u"Computer Methods and Models in Renal Care"_s, 14, Face::Bold}
                 << PlacedText{72, 190, u"Original Research Article"_s, 14}
                 << PlacedText{72, 750, u"https://doi.org/10.1000/j.cmm.2021.104"_s, 7}
                 << PlacedText{72, 759, u"Received 2 May 2020; Accepted 3 December 2020"_s, 7};
        compare(citationFrom(pages), u"10.1000/j.cmm.2021.104"_s, 2021, u"Computer Methods and Models in Renal Care"_s);
    }

    void readsAnAuthorManuscript()
    {
        QList<PlacedPage> pages = paperPages(13);
        pages[0] << PlacedText{150, 60, u"HHS Public Access"_s, 22, Face::Bold}
                 << PlacedText{150, 78, u"Author manuscript"_s, 12}
                 << PlacedText{72, 130, u"Published in final edited form as:"_s, 9}
                 << PlacedText{80, 141, u"Ward Med. 2019 March ; 12(3): 101-109. doi:10.1000/S0140-6736(19)31721-0."_s,
                               9};
        for (PlacedPage &page : pages)
            page << PlacedText{150, 770, u"Ward Med. Author manuscript; available in PMC 2020 March 01."_s, 8}
                 << PlacedText{30, 300, u"Author Manuscript"_s, 14, Face::Regular, -90};
        compare(citationFrom(pages), u"10.1000/S0140-6736(19)31721-0"_s, 2019, u"Ward Med"_s);
    }

    void readsAPreprintSetInOneSize()
    {
        QList<PlacedPage> pages = paperPages(10);
        for (PlacedPage &page : pages)
            page << PlacedText{
                30, 14,
                u"medRxiv preprint doi: https://doi.org/10.1101/2022.01.05.22268000; this version posted January 7, 2022. The copyright holder"_s,
                7};
        compare(citationFrom(pages), u"10.1101/2022.01.05.22268000"_s, 2022, u"medRxiv"_s);
    }

    void looksPastACoverSheet()
    {
        QList<PlacedPage> pages = paperPages();
        pages.prepend(PlacedPage());
        Column{pages[0], 72, 100, 450, 10, 13}
            .text(u"Northern Collected Works of Staff and Students"_s, Face::Bold, 24)
            .space(3)
            .text(u"Costa, A. B., van Dijk, J. & Wu, M. (2018). "_s + m_title + u". Ward Medicine."_s)
            .space()
            .line(u"The version of record is available from the publisher at https://doi.org/10.1000/"_s)
            .line(u"wm.2018.77"_s)
            .space()
            .text(u"Data: https://doi.org/10.5281/zenodo.1"_s);
        const Citation citation = citationFrom(pages);
        QCOMPARE(citation.title, m_title);
        QCOMPARE(citation.authors, m_authors);
        QCOMPARE(citation.doi, u"10.1000/wm.2018.77"_s);
    }

    void joinsASubtitle()
    {
        QList<PlacedPage> pages(1);
        Column{pages[0], 72, 120, 450, 9, 11}
            .text(u"Effect of an Alert on Kidney Injury in Adults"_s, Face::Bold, 17)
            .text(u"A Randomized Clinical Trial"_s, Face::Regular, 14)
            .space()
            .text(u"Ana B. Costa, MD; Jan van Dijk, PhD; Mei-Ling Wu, MSc; for the ALERT Investigators"_s,
                  Face::Regular, 7.5)
            .space()
            .text(filler(9));
        QCOMPARE(citationFrom(pages).title,
                 u"Effect of an Alert on Kidney Injury in Adults: A Randomized Clinical Trial"_s);
        QCOMPARE(citationFrom(pages).authors, m_authors);
    }

    void twoRivalDoisGiveNone()
    {
        QList<PlacedPage> pages = paperPages();
        pages[0] << PlacedText{72, 120, u"doi:10.1000/one"_s, 8} << PlacedText{72, 160, u"doi:10.1000/two"_s, 8};
        QCOMPARE(citationFrom(pages).doi, QString());
    }

    void readsRealPapers()
    {
        SKIP_WITHOUT_SHARED();
        int papers = 0;
        int titles = 0;
        int dois = 0;
        for (const QString &path : paperFilesIn({sharedPath(u"papers"_s)})) {
            const auto file = loadSourceFile(path);
            const auto document = file.and_then(readDocument);
            VERIFY_OK(document);
            QVERIFY2(readCitation(*file).value() == document->citation, qPrintable(path));
            QVERIFY2(outlineOf(*document).contains(u"\nmethods B "), qPrintable(path));

            const QString keyPath = sharedPath(u"papers/labels/%1.json"_s.arg(QFileInfo(path).completeBaseName()));
            if (!QFileInfo::exists(keyPath))
                continue;
            const QJsonObject key = QJsonDocument::fromJson(contentsOf(keyPath)).object();
            ++papers;
            titles += wording::lettersOf(document->citation.title) == wording::lettersOf(key[u"title"].toString());
            dois += document->citation.doi.compare(key[u"doi"].toString(), Qt::CaseInsensitive) == 0;
        }
        QVERIFY(papers > 0);
        QVERIFY(titles * 100 >= papers * 90);
        QVERIFY(dois * 100 >= papers * 95);
    }
};

CAVEAT_TEST(TestPdfCitation)

} // namespace caveat::test

#include "TestPdfCitation.moc"
