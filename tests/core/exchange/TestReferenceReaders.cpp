#include "core/document/text/PersonNames.h"
#include "core/exchange/references/FieldText.h"
#include "core/exchange/references/Latex.h"
#include "core/exchange/references/ReferenceReader.h"
#include "core/workspace/ImportFiles.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace caveat::test {

class TestReferenceReaders : public QObject
{
    Q_OBJECT

    /// "title | authors | year | journal | DOI" for each reference, and then the line of each that is unreadable.
    static QStringList digest(const QString &text)
    {
        const ReferenceList list = readReferences(text).value_or(ReferenceList());
        QStringList lines;
        for (const auto &[citation, publication] : list.references)
            lines << QStringList{citation.title, citation.authors.join("; "_L1),
                                 QString::number(citation.year.value_or(0)), citation.journal, citation.doi}
                         .join(" | "_L1);
        for (const UnreadableRecord &record : list.unreadable)
            lines << u"line %1"_s.arg(record.line);
        return lines;
    }

    /// The same two works as each source writes them.
    static QMap<QByteArray, QString> exports()
    {
        return {
            {"RIS",
             u"TY  - JOUR\nAU  - Müller, AB\nAU  - Ito, K\nT1  - Risk of <i>AF</i> &amp;\n  stroke\nJO  - Hrt\nJF  - Heart\n"
             "DA  - SEP 22\nPY  - 2021///\nDO  - https://doi.org/10.1000/a_1\nER  - \n\n2.\nTY  - CONF\nTI  - Second\nER  -\n"_s},
            {"RIS, loosely spaced",
             u"TY - JOUR\nAU - Müller, AB; Ito, K\nTI - Risk of AF & stroke\nT2 - Heart\nY1 - 2021/03/01\n"
             "UR - http://dx.doi.org/10.1000%2Fa_1\nTY - JOUR\nTI - Second\nER -"_s},
            {"RIS, from a word processor",
             u"TY  - JOUR\nTI  - Risk of AF & stroke\nAU  – Müller, AB\nAU  – Ito, K\nT2  - Heart\nPY  – 2021\n"
             "DO  - 10.1000/a_1\nER  –\nTY  – JOUR\nTI  - Second\nER  -\n"_s},
            {"MEDLINE",
             u"PMID- 1\nDP  - 2021 Mar\nTI  - Risk of AF &\n      stroke\nLID - S1 [pii]\nLID - 10.1000/a_1 [doi]\n"
             "AB  - We used\n      TI - not a title.\nAU  - Müller AB\nAU  - Ito K\nJT  - Heart\nPMID- 2\nBTI - Second\n"_s},
            {"Ovid", u"<1>\nUI  - 7\nTI  - Risk of AF & stroke\nAU  - Müller AB\nAU  - Ito K\nJN  - Heart\nYR  - 2021\n"
                     "DO  - https://dx.doi.org/10.1000/a_1\n\n<2>\nUI  - 8\nTI  - Second\n"_s},
            {"Web of Science",
             u"FN Clarivate\nVR 1.0\nPT J\nAU Müller, AB\n   Ito, K\nTI Risk of AF &\n   stroke\nSO Heart\n"
             "CR Old, 1999, DOI 10.1000/old\n   Older, 1998\nPY 2021\nDI 10.1000/a_1\nER\n\nPT C\nTI Second\nER\n\nEF"_s},
            {"Web of Science, tabs", u"PT\tAU\tTI\tSO\tAB\tPY\tDI\nJ\tMüller, AB; Ito, K\tRisk of AF & stroke\tHeart\t"
                                     "\"Silent\" AF is common\t2021\t10.1000/a_1\t\nJ\t\tSecond\t\t\t\t\t\n"_s},
            {"EndNote", u"%0 Journal Article\n%T Risk of AF & stroke\n%A Müller, AB\n%A Ito, K\n%J Heart\n%D 2021\n"
                        "%R 10.1000/a_1\n\n%0 Book\n%T Second\n"_s},
            {"Cochrane",
             u"Record #1 of 2\nID: CN-1\nAU: Müller AB\nAU: Ito K\nTI: Risk of AF & stroke\nSO: Heart\nYR: 2021\n"
             "DOI: 10.1000/a_1\n\nRecord #2 of 2\nID: CN-2\nTI: Second\n"_s},
            {"BibTeX",
             u"Exported by someone@example.org\n"
             "% @article{hidden, title={No}}\n"
             "@String{hrt = \"He\"}\n"
             "@comment{jabref-meta: x;}\n"
             "@ARTICLE{a key, author = {M{\\\"u}ller, AB and\n"
             "  Ito, K and others}, funding_text 1 = {x}, file = {C:\\papers\\},\n"
             "  Title = \"Risk of {AF} \\& \\emph{stroke}\", journal = hrt # \"art\", year = 2021, doi = {10.1000/a\\_1},\n"
             "} @misc(\n"
             "  title = {{Second}})"_s},
            {"CSL-JSON",
             u"[{\"title\": \"Risk of AF & stroke\", \"DOI\": \"10.1000/a_1\", \"container-title\": \"Heart\",\n"
             "  \"issued\": {\"date-parts\": [[2021, 3]]}, \"author\": [{\"family\": \"Müller\", \"given\": \"AB\"}, {\"literal\": \"Ito, K\"}],\n"
             "  \"reference\": [{\"title\": \"Cited {\"}]}, {\"title\": \"Second\"}]"_s},
            {"Crossref",
             u"{\"message\": {\"items\": [{\"title\": [\"Risk of AF &amp; stroke\"], \"DOI\": \"10.1000/a_1\",\n"
             "  \"container-title\": [\"Heart\"], \"issued\": {\"raw\": \"March 2021\"}, \"author\": [{\"name\": \"Müller AB\"}, {\"name\": \"Ito K\"}]},\n"
             "  {\"title\": [\"Second\"]}]}}"_s},
            {"PubMed CSV", u"PMID,Title,Authors,Journal/Book,Publication Year,DOI\n"
                           "1,Risk of AF & stroke,\"Müller AB, Ito K\",Heart,2021,10.1000/a_1\n2,Second,,,,\n"_s},
            {"CSV below a query",
             u"SEARCH QUERY;af;;;\n;;;;\nTitle;Author Names;Source title;Year;DOI\n"
             "\"Risk of AF &\nstroke\";Müller, AB and Ito, K;Heart;2021;doi: 10.1000/a_1.\nSecond\n;;;;\n"_s},
            {"Embase by row",
             u"\"TITLE\",\"Risk of AF & stroke\"\n\"AUTHOR NAMES\",\"Müller AB\",\"Ito K\"\n\"SOURCE TITLE\",\"Heart\"\n"
             "\"PUBLICATION YEAR\",\"2021\"\n\"DOI\",\"10.1000/a_1\"\n\n\"TITLE\",\"Second\"\n"_s}};
    }

private slots:
    void everyFormatGivesTheSameWorks_data()
    {
        QTest::addColumn<QString>("text");
        const auto all = exports();
        for (auto each = all.begin(); each != all.end(); ++each)
            QTest::newRow(each.key().constData()) << each.value();
    }

    void everyFormatGivesTheSameWorks()
    {
        QFETCH(QString, text);
        const QStringList works{u"Risk of AF & stroke | Müller, AB; Ito, K | 2021 | Heart | 10.1000/a_1"_s,
                                u"Second |  | 0 |  | "_s};
        for (const QString &lineEnd : {u"\n"_s, u"\r\n"_s, u"\r"_s, u"\r\r\n"_s})
            QCOMPARE(digest(QString(text).replace(u'\n', lineEnd)), works);
    }

    void namesAnUnreadableRecordAndKeepsTheRest_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::newRow("RIS, no title")
            << u"TY  - JOUR\nTI  - A\nER  -\nTY  - JOUR\nPY  - 2020\nER  -\nTY  - JOUR\nTI  - B\nER  -"_s << 4;
        QTest::newRow("RIS, cut")
            << u"TY  - JOUR\nTI  - A\nER  -\nTY  - JOUR\nTI  - B\nER  -\n\nTY  - JOUR\nTI  - Half a ti"_s << 8;
        QTest::newRow("MEDLINE") << u"PMID- 1\nTI  - A\n\nPMID- 2\nDP  - 2020\n\nPMID- 3\nTI  - B\n"_s << 4;
        QTest::newRow("BibTeX") << u"@misc{a, title={A}}\n\n@misc{x,\n title={Open {brace},\n}\n@misc{b, title={B}}"_s
                                << 3;
        QTest::newRow("JSON") << u"[{\"title\": \"A\"},\n{\"title\" \"X\"},\n{\"title\": \"B\"}]"_s << 2;
        QTest::newRow("JSON, cut") << u"[{\"title\": \"A\"},\n{\"title\": \"B\"},\n{\"title\": \"Ha"_s << 3;
        QTest::newRow("CSV, open quote") << u"Title,DOI,Note\nA,,\"two\nlines\"\n\"Open,,\n\"B\",,\n"_s << 4;
        QTest::newRow("CSV, rule") << u"Title,DOI\nA,\nB,\n-----\n"_s << 4;
        QTest::newRow("CSV, extra cell") << u"Title,DOI\nA,\nOne, two,10.1000/x\nB,\n"_s << 3;
    }

    void namesAnUnreadableRecordAndKeepsTheRest()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QCOMPARE(digest(text), QStringList({u"A |  | 0 |  | "_s, u"B |  | 0 |  | "_s, u"line %1"_s.arg(line)}));
    }

    void printsLatex()
    {
        QCOMPARE(textOfLatex(u"Garc{\\'\\i}a, \\v{S}imon, Fran\\c cois, {\\O}rn, Stra\\ss e, Erd\\H{o}s"),
                 u"García, Šimon, François, Ørn, Straße, Erdős"_s);
        QCOMPARE(textOfLatex(u"{\\it In vivo} $\\beta$-blockers, CO$_2$, 5\\% and p $<$ 0.05 -- ``new'' Fig.~2"),
                 u"In vivo β-blockers, CO2, 5% and p < 0.05 – “new” Fig. 2"_s);
        QCOMPARE(textOfLatex(u"From $5-$10 or $20 a day in ~50%"), u"From $5-$10 or $20 a day in ~50%"_s);
    }

    void keepsTextThatOnlyLooksLikeMarkup()
    {
        QCOMPARE(withoutMarkup(u"Age <65 and n>30 in R&D; <sup>18</sup>F"_s), u"Age <65 and n>30 in R&D; 18F"_s);
        QCOMPARE(withoutMarkup(u"Caf&eacute; &#8211; &#x3b1;"_s), u"Café – α"_s);
    }

    void findsTheWholeDoiAndNoMore()
    {
        const QString sici = u"10.1002/(SICI)1097-0258(19960229)15:4<361::AID-SIM168>3.0.CO;2-4"_s;
        QCOMPARE(doiIn(sici), sici);
        QCOMPARE(doiIn(u"(doi:10.1016/S0140-6736(19)31721-0)."_s), u"10.1016/S0140-6736(19)31721-0"_s);
        QCOMPARE(doiIn(u"10/2020"_s), QString());
        QCOMPARE(labelledDoiIn(u"https://example.org/doi/10.1002/central/CN-1/full"_s), QString());
        QCOMPARE(digest(u"@misc{a, doi = {10.1000/a--b}}"_s), QStringList{u" |  | 0 |  | 10.1000/a--b"_s});
    }

    void knowsFamilyNames()
    {
        for (const QString &name : {u"de la Fuente, R"_s, u"de la Fuente R.J."_s, u"Ricardo de la Fuente"_s})
            QCOMPARE(familyName(name), u"de la Fuente"_s);
        QCOMPARE(familyName({}), QString());
        QCOMPARE(splitNames(u"Lee, J., Kim, S.-H., & Park, B."_s).size(), 3);
        QCOMPARE(splitNames(u"Jane Lee, Sam Kim"_s).size(), 2);
        QCOMPARE(splitNames(u"Dos Santos, Helena"_s).size(), 1);
    }

    void abbreviationsCannotFillTheMemory()
    {
        QString text = u"@string{s0 = \"laughter\"}\n"_s;
        for (int i = 0; i < 60; ++i)
            text += u"@string{s%1 = s%2 # s%2}\n"_s.arg(i + 1).arg(i);
        const ReferenceList list = readReferences(text + "@misc{a, title = s60}"_L1).value();
        QVERIFY(list.references.first().citation.title.size() <= 20'000);
    }

    void damageNeverGivesAnEmptyReference()
    {
        QRandomGenerator random(7);
        const QStringView signs = u"\\{}()\"@#$,=%\n\t -&;";
        for (const QString &sound : exports()) {
            for (int round = 0; round < 200; ++round) {
                QString text = sound.left(random.bounded(sound.size() * 2));
                for (int i = 0; i < 4 && !text.isEmpty(); ++i)
                    text[random.bounded(text.size())] = signs.at(random.bounded(signs.size()));
                for (const Reference &reference : readReferences(text).value_or(ReferenceList()).references)
                    QVERIFY(!reference.citation.title.isEmpty() || !reference.citation.doi.isEmpty());
            }
        }
    }

    void asksForTheEncodingAndGuessesNothing()
    {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath(u"old.txt"_s), "TY  - JOUR\nTI  - Caf\xe9 \x96 au lait\nER  -\n");
        QCOMPARE(prepareImport(path).error().remedy, Remedy::Encoding);
        const auto read = std::get<PreparedReferences>(prepareImport(path, u"windows-1252"_s).value());
        QCOMPARE(read.references.first().citation.title, u"Café – au lait"_s);

        for (const QByteArray &bytes :
             {QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), QByteArray("age,sex\n61,f\n")}) {
            const ReadError refusal = prepareImport(written(folder.filePath(u"other.ris"_s), bytes)).error();
            QCOMPARE(refusal.remedy, Remedy::None);
            VERIFY_CONTAINS(refusal.message, u"nor a list of references");
        }
    }

    void readsRealExports()
    {
        SKIP_WITHOUT_SHARED();
        const QStringList rows =
            QString::fromUtf8(contentsOf(sharedPath(u"references/expected.tsv"_s))).split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(rows.size() > 20);
        for (const QString &row : rows.sliced(1)) {
            const QStringList cells = row.split(u'\t');
            const Read<PreparedImport> prepared = prepareImport(sharedPath("references/"_L1 + cells.at(0)));
            QVERIFY2(prepared, qPrintable(prepared.error().message));
            const auto &[references, unreadable] = std::get<PreparedReferences>(*prepared);
            QCOMPARE(unreadable, QStringList());
            const Citation &first = references.first().citation;
            QCOMPARE(QStringList({cells.at(0), QString::number(references.size()), first.title, first.doi}),
                     cells.first(1) + cells.sliced(2, 3));
        }
    }
};

CAVEAT_TEST(TestReferenceReaders)

} // namespace caveat::test

#include "TestReferenceReaders.moc"
