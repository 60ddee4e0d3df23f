#include "core/document/revision/Tracing.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"
#include "tests/support/WordFiles.h"

#include <QRandomGenerator>

namespace caveat::test {

class TestTracing : public QObject
{
    Q_OBJECT

    static Document documentOf(const QStringList &sentences)
    {
        Document document{.hash = {sentences.join(u' ')}};
        for (const QString &text : sentences)
            document.sentences << Sentence{text};
        return document;
    }

    static Document among(const QStringList &sentences)
    {
        return documentOf(QStringList{u"Patients were recruited at two hospitals."_s} + sentences
                          + QStringList{u"The funder had no role in the study."_s});
    }

    static TracedQuote traced(const QString &words, const Document &earlier, const QList<Document> &revised)
    {
        return traceQuotes({{earlier.hash, words}}, {earlier}, revised).first();
    }

    static QString marked(const QString &text, const QList<TextSpan> &spans)
    {
        QStringList parts;
        for (const TextSpan &span : spans)
            parts << text.sliced(span.begin, span.end - span.begin);
        return parts.join(u'|');
    }

private slots:
    void tellsTheFate_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QuoteFate>("fate");
        const auto row = [](const char *name, const QString &before, const QString &after, QuoteFate fate) {
            QTest::newRow(name) << before << after << fate;
        };
        const auto same = QuoteFate::Unchanged;
        const auto changed = QuoteFate::Changed;
        row("typography", u"The ﬁnal cut-off, “naïve”, was 0·5."_s, u"The final cutoff \"naive\" was 0.5"_s, same);
        row("dashes", u"Its r was −0.3 (ages 18–65)."_s, u"Its r was -0.3 (ages 18-65)."_s, same);
        row("digit", u"The AUC was 0.81."_s, u"The AUC was 0.87."_s, changed);
        row("further digit", u"The AUC was 0.8."_s, u"The AUC was 0.81."_s, changed);
        row("decimal point", u"The rate was 1.25 per year."_s, u"The rate was 12.5 per year."_s, changed);
        row("leading point", u"The slope was .5 overall."_s, u"The slope was 5 overall."_s, changed);
        row("sign", u"The intercept was 0.3."_s, u"The intercept was -0.3."_s, changed);
        row("sign in an interval", u"The limits were (0.1, 0.8)."_s, u"The limits were (0.1, −0.8)."_s, changed);
        row("exponent", u"The rate was 1e-4 throughout."_s, u"The rate was 1e4 throughout."_s, changed);
        row("inequality", u"It held with p < 0.05."_s, u"It held with p > 0.05."_s, changed);
        row("percent", u"The error was 5 overall."_s, u"The error was 5% overall."_s, changed);
        row("swap", u"We had 10 cases and 20 controls."_s, u"We had 20 cases and 10 controls."_s, changed);
        row("table row", u"XGBoost 0.81 0.72 0.66"_s, u"XGBoost 0.74 0.70 0.61"_s, changed);
        row("reworded", u"Missing values were imputed with the median of the training set."_s,
            u"We used multiple imputation for missing values, fitted in the training set alone."_s, changed);
        row("replaced", u"Missing values were imputed with the median."_s, u"The weather was fine."_s, QuoteFate::Gone);
    }

    void tellsTheFate()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QuoteFate, fate);
        QCOMPARE(traced(before, among({before}), {among({after})}).fate, fate);
    }

    void comparesTheWholeSentenceOfAPartialQuote()
    {
        const TracedQuote quote =
            traced(u"erform external validation"_s, among({u"We did not perform external validation in 2 sites."_s}),
                   {among({u"We did perform external validation in 3 sites."_s})});
        QCOMPARE(quote.fate, QuoteFate::Changed);
        QCOMPARE(marked(quote.was, quote.difference.removed), u"not|2");
        QCOMPARE(marked(quote.now->text, quote.difference.added), u"3");
        QVERIFY(quote.difference.inNumbers);
    }

    void followsASentenceThatWasSplit()
    {
        const QString whole = u"Records were split at random, and the threshold was chosen on the test set."_s;
        const QStringList halves{u"Records were split by patient."_s,
                                 u"The threshold was chosen on the training set."_s};
        QCOMPARE(traced(whole, among({whole}), {among(halves)}).now.value().text, halves.join(u' '));
    }

    void takesNoOldNeighbourForARewording()
    {
        const QString training = u"The AUC in the training set was 0.95."_s;
        const QString testing = u"The AUC in the test set was 0.81."_s;
        QCOMPARE(traced(training, among({training, testing}), {among({testing})}).fate, QuoteFate::Gone);
    }

    void letsNoCopyInTheAbstractVouchForTheResults()
    {
        const QString old = u"The AUC of the model was 0.81."_s;
        const auto paper = [&](const QString &result) {
            return documentOf({u"Sepsis is common."_s, old, u"It may help."_s, u"Table 2 has the details."_s, result,
                               u"Calibration was poor."_s});
        };
        const Document earlier = paper(old);
        const QList<TracedQuote> quotes =
            traceQuotes({earlier.quote(1), earlier.quote(4)}, {earlier}, {paper(u"The AUC of the model was 0.74."_s)});
        QCOMPARE(quotes[0].fate, QuoteFate::Unchanged);
        QCOMPARE(quotes[1].fate, QuoteFate::Changed);
    }

    void showsTheChangeWhereTwoCopiesCannotBeToldApart()
    {
        const QString old = u"The AUC of the model was 0.81."_s;
        const Document earlier = documentOf({old, old});
        QCOMPARE(
            traced(old, earlier, {documentOf({u"The AUC of the model was 0.74."_s, u"Sepsis is common."_s, old})}).fate,
            QuoteFate::Changed);
    }

    void cannotTellOfAScanOrAnArea()
    {
        const Document earlier = among({u"The AUC was 0.81."_s});
        const Document scan = readDocument(sourceFile(scannedPdf())).value();
        QCOMPARE(traced(u"The AUC was 0.81."_s, earlier, {scan}).fate, QuoteFate::CannotTell);
        QCOMPARE(traced(u"The AUC was 0.81."_s, earlier, {among({}), scan}).fate, QuoteFate::CannotTell);
        const Quote area{.document = earlier.hash, .boxes = {{0, {0.1, 0.1, 0.5, 0.5}}}};
        QCOMPARE(traceQuotes({area}, {earlier}, {earlier}).first().fate, QuoteFate::CannotTell);
    }

    void goesFromPdfToWord()
    {
        const QString kept =
            u"Data were collected from the registry of a university hospital between 2015 and 2019, and were checked by two nurses."_s;
        const Document pdf =
            readDocument(sourceFile(paperPdf(u"A study"_s, {u"# Methods\nIt was a cohort."_s, kept}))).value();
        const Document word =
            readDocument(sourceFile(wordFile(wordParagraph(wordRun(u"It was retrospective. "_s + kept))), u"r1.docx"_s))
                .value();
        const TracedQuote quote = traced(kept, pdf, {word});
        QCOMPARE(quote.fate, QuoteFate::Unchanged);
        QCOMPARE(quote.now->document, word.hash);
    }

    void seesEveryChangedDigitInRealPapers()
    {
        SKIP_WITHOUT_SHARED();
        const Document earlier = loadSourceFile(sharedPath(u"papers/pdf/netayawijit-2025-diabetes-smote.pdf"_s))
                                     .and_then(readDocument)
                                     .value();
        Document revised = earlier;
        QRandomGenerator random(7);
        QList<Quote> quotes;
        QList<QuoteFate> expected;
        for (qsizetype i = 0; i < earlier.sentences.size(); i += 3) {
            QString &text = revised.sentences[i].text;
            if (text.size() < 60)
                continue;
            const auto digit = std::ranges::find_if(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
            const bool alter = digit != text.end() && random.bounded(2) == 0;
            if (alter)
                *digit = QChar(u'0' + (digit->digitValue() + 1) % 10);
            quotes << earlier.quote(i);
            expected << (alter ? QuoteFate::Changed : QuoteFate::Unchanged);
        }
        QVERIFY(expected.count(QuoteFate::Changed) > 20);
        const QList<TracedQuote> found = traceQuotes(quotes, {earlier}, {revised});
        for (qsizetype i = 0; i < found.size(); ++i)
            QVERIFY2(found[i].fate == expected[i], qPrintable(quotes[i].text));
    }
};

CAVEAT_TEST(TestTracing)

} // namespace caveat::test

#include "TestTracing.moc"
