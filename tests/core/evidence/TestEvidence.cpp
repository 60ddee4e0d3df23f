#include "core/evidence/Evidence.h"
#include "tests/support/Testing.h"

namespace caveat::test {

class TestEvidence : public QObject
{
    Q_OBJECT

    using enum SectionKind;

    static Document documentOf(const QList<Sentence> &sentences) { return {.sentences = sentences}; }

    static TopicEvidence found(const QString &topic, const QList<Sentence> &sentences)
    {
        return findEvidence({documentOf(sentences)}).value({topic});
    }

    static QList<QStringList> wordings()
    {
        const QString table = QString::fromUtf8(contentsOf(sourcePath(u"tests/core/evidence/wordings.tsv"_s)));
        QList<QStringList> rows;
        for (const QString &line : table.split(u'\n', Qt::SkipEmptyParts).mid(1))
            rows << line.split(u'\t');
        return rows;
    }

private slots:
    void readsAWording_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : wordings())
            QTest::newRow(qPrintable(row[0] + u": "_s + row[3])) << row;
    }

    void readsAWording()
    {
        QFETCH(QStringList, row);
        QVERIFY(findTopic({row[0]}));
        const TopicEvidence evidence = found(row[0], {{row[3], fromName<SectionKind>(row[2]).value()}});
        QCOMPARE(nameOf(evidence.status), row[1]);
        QCOMPARE(evidence.passages.isEmpty(), evidence.status == TopicStatus::NotFound);
    }

    void everyTopicHasAWording()
    {
        QSet<QString> covered;
        for (const QStringList &row : wordings())
            covered << row[0];
        for (const Topic &topic : allTopics())
            QVERIFY2(covered.contains(topic.id.text), qPrintable(topic.id.text));
    }

    void aPlainStatementOutweighsACallForMore()
    {
        const TopicEvidence evidence =
            found(u"external-validation"_s, {{u"We externally validated the model at a second hospital."_s, Methods},
                                             {u"Further external validation is needed."_s, Discussion}});
        QCOMPARE(evidence.status, TopicStatus::Stated);
        QCOMPARE(evidence.passages.size(), 2);
        QVERIFY(!evidence.passages[0].denies);
        QVERIFY(evidence.passages[1].denies);
    }

    void aDenialOutweighsAVagueStatement()
    {
        const TopicEvidence evidence =
            found(u"external-validation"_s, {{u"A fifth of the patients formed an independent test set."_s, Methods},
                                             {u"Our study lacks external validation."_s, Discussion}});
        QCOMPARE(evidence.status, TopicStatus::Denied);
        VERIFY_CONTAINS(evidence.passages[0].quote.text, u"lacks");
    }

    void givesThreeDifferentPassagesBestFirst()
    {
        const QString best = u"Missing values were handled by multiple imputation."_s;
        const TopicEvidence evidence = found(u"missing-data"_s, {{best, Abstract},
                                                                 {u"Lactate was missing in 12%."_s, Results},
                                                                 {u"Weight was imputed from height."_s, Results},
                                                                 {u"Some forms had missing data."_s, Results},
                                                                 {.text = best, .section = Methods, .page = 3}});
        QCOMPARE(evidence.passages.size(), 3);
        QCOMPARE(placeOf(evidence.passages[0]), u"Methods, page 3"_s);
        QVERIFY(evidence.passages[1].quote.text != best && evidence.passages[2].quote.text != best);
    }

    void joinsALeadInToWhatItAnnounces()
    {
        const PageBox box{0, {0.1, 0.1, 0.5, 0.02}};
        const TopicEvidence evidence =
            found(u"limitations"_s,
                  {{.text = u"This study has several limitations."_s, .section = Discussion, .boxes = {box}},
                   {.text = u"First, it took place in one hospital."_s, .section = Discussion, .boxes = {box}}});
        QCOMPARE(evidence.passages.size(), 1);
        QCOMPARE(evidence.passages[0].quote.text,
                 u"This study has several limitations. First, it took place in one hospital."_s);
        QCOMPARE(evidence.passages[0].quote.boxes.size(), 2);
    }

    void takesWhatOpensAHeading()
    {
        const TopicEvidence evidence = found(
            u"data-availability"_s, {{u"Write to the trial office for details."_s, Statements, u"Data sharing"_s}});
        QCOMPARE(evidence.status, TopicStatus::Stated);
        QCOMPARE(evidence.passages[0].heading, u"Data sharing"_s);
    }

    void searchesSupplements()
    {
        Document supplement = documentOf({{u"Tree depth was chosen by grid search."_s, Front}});
        supplement.hash = {u"supplement"_s};
        const Evidence evidence = findEvidence({documentOf({{u"We built a model."_s, Methods}}), supplement});
        const Passage passage = evidence[{u"hyperparameter-tuning"_s}].passages.value(0);
        QCOMPARE(passage.quote.document, supplement.hash);
        QCOMPARE(passage.section, Supplement);
    }

    void aScanIsNeverNotFound()
    {
        const Document scan{.hasText = false};
        const Evidence evidence = findEvidence({scan, documentOf({{u"We ran a grid search."_s}})});
        QCOMPARE(evidence.size(), allTopics().size());
        for (const auto [id, topic] : evidence.asKeyValueRange())
            QCOMPARE(topic.status, id.text == u"hyperparameter-tuning" ? TopicStatus::Stated : TopicStatus::NoText);
    }

    void findsASentenceAnywhereInALongDocument()
    {
        for (const qsizetype position : {0, 63, 64, 499}) {
            QList<Sentence> sentences(500, {u"word "_s.repeated(200), Methods});
            sentences[position].text = u"Calibration plots were drawn for each site."_s;
            QCOMPARE(found(u"calibration"_s, sentences).passages.value(0).quote.text, sentences[position].text);
        }
    }
};

CAVEAT_TEST(TestEvidence)

} // namespace caveat::test

#include "TestEvidence.moc"
