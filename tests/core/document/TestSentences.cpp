#include "core/document/pdf/Ligatures.h"
#include "core/document/text/Sentences.h"
#include "core/document/text/Wording.h"
#include "tests/support/Testing.h"

namespace caveat::test {

class TestSentences : public QObject
{
    Q_OBJECT

private slots:
    void splits_data()
    {
        QTest::addColumn<QString>("marked");
        for (const auto *marked : {
                 u"It worked.|Did it?|Yes!|12 patients left.",
                 u"Lee et al. (2019) and Roy et al. Found is no name.",
                 u"It was shown by Lee et al.|We differ.",
                 u"See Fig. 2 and Suppl. Table 3 (e.g. Cox vs. XGBoost).|The AUC was 0.81.|P was .04.",
                 u"J. R. Smith read them in the U.S. Army hospital.|All took vitamin D.|The rest did not.",
                 u"It was approved (No. 2019-4).|eGFR was measured.",
                 u"It is known.[3, 4]|It is disputed. [5]|It was tried.(6)|Two steps followed.|(1) We scaled the data.",
                 u"They said “no.”|E. coli grew in approx. 5 cases.",
                 u"1. Adults were eligible.",
             })
            QTest::newRow(qPrintable(QString::fromUtf16(marked).left(20))) << QString::fromUtf16(marked);
    }

    void splits()
    {
        QFETCH(QString, marked);
        const QString text = QString(marked).replace(u'|', u' ');
        QStringList sentences;
        for (const QStringView sentence : splitSentences(text))
            sentences << sentence.toString();
        QCOMPARE(sentences.join(u'|'), marked);
    }

    void tellsExponentsFromCitations()
    {
        using wording::superscriptText;
        QCOMPARE(superscriptText(u"30 kg/m", u"2", u")"), u"²"_s);
        QCOMPARE(superscriptText(u"an R", u"2", u" of"), u"²"_s);
        QCOMPARE(superscriptText(u"5 × 10", u"−8", u""), u"⁻⁸"_s);
        QCOMPARE(superscriptText(u"ml min", u"-1", u""), u"⁻¹"_s);
        QCOMPARE(superscriptText(u"with ", u"18", u"F-FDG"), u"¹⁸"_s);
        QCOMPARE(superscriptText(u"the 95", u"th", u" centile"), u"th"_s);
        QCOMPARE(superscriptText(u"CD4", u"+", u" cells"), u"+"_s);
        QCOMPARE(superscriptText(u"in sepsis", u"2", u"."), QString());
        QCOMPARE(superscriptText(u"in ICD-10", u"12", u"."), QString());
        QCOMPARE(superscriptText(u"vitamin D", u"2", u"."), QString());
        QCOMPARE(superscriptText(u"in 2010.", u"3–5,9", u" It"), QString());
    }

    void tellsCaptionsFromMentions()
    {
        using enum wording::CaptionKind;
        for (const auto *text :
             {u"Table 2. Outcomes", u"TA B L E 1 Outcomes", u"eTable 3: Sites", u"TABLE IV", u"Table S1"})
            QCOMPARE(wording::captionKind(text), Table);
        for (const auto *text : {u"Fig. 1 | Flow", u"Extended Data Fig. 2 Flow", u"Figure. Flow of patients"})
            QCOMPARE(wording::captionKind(text), Figure);
        for (const auto *text :
             {u"Table 2 shows the outcomes", u"Figure 1A shows", u"Tables were drawn", u"Table 1), and"})
            QCOMPARE(wording::captionKind(text), None);
    }

    void restoresLigatures()
    {
        QCOMPARE(pdf::ligatureNamed("f_f_i"), u"ffi");
        QCOMPARE(pdf::ligatureNamed("T_h.liga"), u"Th");
        QCOMPARE(pdf::ligatureNamed("f"), u"");
        QCOMPARE(pdf::ligatureCoded(0xFB02), u"fl");
        for (const auto *word : {u"classi|fi|cation", u"e|ffi|cient", u"work|fl|ow", u"di|ff|erent", u"|fi|rst",
                                 u"|fl|uid", u"de|fi|ned", u"||l", u"||mol"}) {
            const QList<QStringView> parts = QStringView(word).split(u'|');
            QCOMPARE(pdf::ligatureBetween(parts[0], parts[2]), parts[1]);
        }
    }
};

CAVEAT_TEST(TestSentences)

} // namespace caveat::test

#include "TestSentences.moc"
