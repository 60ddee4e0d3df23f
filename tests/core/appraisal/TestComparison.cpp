#include "core/appraisal/Comparison.h"
#include "core/appraisal/Team.h"
#include "tests/support/Colleague.h"

using namespace caveat;
using namespace caveat::test;

class TestComparison : public QObject
{
    Q_OBJECT

    /// A word for each reviewer, with a letter for each item: yes, no, partly, or a dash.
    Paper rated(const QString &words) const
    {
        static const QHash<QChar, QString> values{{u'y', u"yes"_s}, {u'n', u"no"_s}, {u'p', u"partly"_s}};
        Paper paper{PaperId::create()};
        const QStringList reviewers = words.split(u' ');
        for (qsizetype r = 0; r < reviewers.size(); ++r) {
            const ReviewerId id = m_people.at(r).id;
            paper.appraisals.put({{{id}, builtIn()->id}, builtIn()->hash});
            for (qsizetype item = 0; item < reviewers.at(r).size(); ++item)
                paper.answers.put({.id = Colleague::answerId(id, item),
                                   .value = {values.value(reviewers.at(r).at(item))},
                                   .quotes = {{.text = m_people.at(r).name}}});
        }
        return paper;
    }

    Comparison compared(const Paper &paper) const
    {
        return compare(paper, {.checklist = builtIn()->id}, {{builtIn()->hash, builtIn()}}, m_people);
    }

    const QList<Reviewer> m_people{person(u"Ann"_s), person(u"Ben"_s), person(u"Cara"_s)};

private slots:
    void theWidestSplitsComeFirst()
    {
        const Comparison comparison = compared(rated(u"yyyy yyyn ypnp"_s));
        QList<ItemId> order;
        for (const ComparedItem &item : comparison.mostDisputedFirst().first(4))
            order << item.item->id;
        const QList<Item> &items = builtIn()->items;
        QVERIFY(order == QList({items[3].id, items[2].id, items[1].id, items[0].id}));
    }

    void theConsensusStartsFromTheUnanimousAndErasesNothing()
    {
        Paper paper = rated(u"yyny yyn- yn--"_s);
        const Paper before = paper;
        const Item &disputed = builtIn()->items.at(1);
        for (const Change &change : agreeOn(paper, compared(paper), disputed.id, disputed.option({u"no"_s})))
            applyChange(paper, change);

        const Comparison after = compared(paper);
        QStringList agreed;
        for (const ComparedItem &item : after.items.first(4))
            agreed << item.consensus.answer.value.text;
        QCOMPARE(agreed.join(u','), u"yes,no,no,"_s);
        QVERIFY(after.items.at(1).consensus.answer.quotes == QList<Quote>{{.text = u"Cara"_s}});
        QCOMPARE(after.reviewers.size(), 3);
        QVERIFY(adoptUnanimous(paper, after).isEmpty());
        for (const Answer &answer : before.answers.inOrder())
            QVERIFY(paper.answers.valueOr(answer.id) == answer);
    }

    void anAnswerInConflictIsNoVote()
    {
        Paper paper = rated(u"yy yy yy"_s);
        const AnswerId id = Colleague::answerId(m_people.first().id, 1);
        paper.conflicts[id] = {{id, {u"yes"_s}}, {id, {u"no"_s}}};
        const Comparison comparison = compared(paper);
        const ComparedItem first = comparison.mostDisputedFirst().first();
        QCOMPARE(first.item->id, id.item);
        QCOMPARE(first.answered(), 2);
        QVERIFY(!first.unanimous());
    }

    void agreementRunsAcrossPapersForEachItem()
    {
        QList<Comparison> papers;
        for (const QString &words : {u"yy yy"_s, u"yy ny"_s, u"ny ny"_s, u"ny ny"_s, u"nn"_s})
            papers << compared(rated(words));
        const AgreementTable table = agreementTable(*builtIn(), papers);
        QCOMPARE(table.papers, 4);
        QCOMPARE(table.overall.pairwise.observed, 7.0 / 8);
        QCOMPARE(*table.items.first().cohen->unweighted.value, 0.5);
        QVERIFY(!table.items.at(1).cohen->unweighted.value);
        QCOMPARE(table.sections.first().subjects, 8);
    }
};

CAVEAT_TEST(TestComparison)
#include "TestComparison.moc"
