#include "core/appraisal/across/ItemCounts.h"
#include "core/appraisal/across/Lights.h"
#include "core/exchange/Robvis.h"
#include "tests/support/Appraisals.h"

namespace caveat::test {

class TestAcrossPapers : public QObject
{
    Q_OBJECT

    using Counts = std::map<FigureMark, int>;

    /// Puts the paper on the desk with the others, and a blank one in its place.
    void next(const QString &author)
    {
        m_desk.paper.citation = {u"A study"_s, {author}, 2020};
        m_papers << std::exchange(m_desk.paper, Paper{PaperId::create()});
    }

    Cohort cohort(const char *checklist) const
    {
        return gatherCohort(m_papers, m_desk.review.reviewer, builtIn(checklist)->id, m_desk.copies);
    }

    static QStringList outline(const TrafficLights &lights)
    {
        QStringList groups;
        for (const TrafficLights::Group &group : lights.groups) {
            groups << group.name + " ="_L1;
            for (const TrafficLights::Column &column : group.columns)
                groups.last() += u' ' + column.name;
        }
        return groups;
    }

    Desk m_desk;
    QList<Paper> m_papers;

private slots:
    void init()
    {
        m_desk = {};
        m_papers.clear();
    }

    void putsApplicabilityBesideRiskOfBias()
    {
        m_desk.paper.profile.stages = {Stage::Development};
        m_desk.answer("probast", u"1.bias=low"_s);
        m_desk.answer("probast-ai", u"dev.1.quality=low"_s);
        next(u"Lee, J"_s);
        QCOMPARE(outline(trafficLights(cohort("probast"))),
                 QStringList({u"Risk of bias = Participants Predictors Outcome Analysis Overall"_s,
                              u"Applicability = Participants Predictors Outcome Overall"_s}));
        const QStringList newer = outline(trafficLights(cohort("probast-ai")));
        QCOMPARE(newer.at(0), u"Development: quality = Participants Predictors Outcome Analysis Overall"_s);
        QCOMPARE(newer.at(1), u"Development: applicability = Participants Predictors Outcome Overall"_s);
    }

    void neitherSilenceNorASuggestionIsARating()
    {
        m_desk.answer("probast", u"1.1=no 2.bias=high 3.bias=unclear 4.bias=low"_s);
        next(u"Lee, J"_s);
        m_desk.begin(builtIn("probast"));
        next(u"Only begun"_s);
        const Cohort rated = cohort("probast");
        QCOMPARE(rated.notAppraised, 1);
        const TrafficLights lights = trafficLights(rated);
        QList<FigureMark> marks;
        for (const TrafficLights::Column &column : lights.groups.first().columns)
            marks << column.marks;
        QCOMPARE(marks, QList({FigureMark::Unanswered, FigureMark::Unmet, FigureMark::Unknown, FigureMark::Met,
                               FigureMark::Unanswered}));
        QCOMPARE(summaryBars(rated).groups.first().bars.first().counts, Counts({{FigureMark::Unanswered, 1}}));
        const RobvisTable robvis = robvisTable(lights, lights.groups.first());
        QVERIFY(robvis.table.rows.isEmpty());
        QCOMPARE(robvis.unfinished, QStringList{u"Lee 2020"_s});
    }

    void givesEachResultARowAndEachRowItsOwnName()
    {
        const Result hip{ResultId::create(), u"hip"_s, {}, 0};
        m_desk.paper.results.put(hip);
        m_desk.paper.results.put({ResultId::create(), u"spine"_s, {}, 1});
        m_desk.answer("probast", u"1.bias=low"_s);
        m_desk.answer("probast", u"1.bias=high"_s, hip.id);
        next(u"Lee, J"_s);
        m_desk.answer("probast", u"1.bias=low"_s);
        next(u"Sam Lee"_s);
        const TrafficLights lights = trafficLights(cohort("probast"));
        QCOMPARE(lights.rows, QStringList({u"Lee 2020a: hip"_s, u"Lee 2020a: spine"_s, u"Lee 2020b"_s}));
        QCOMPARE(lights.groups.first().columns.first().marks,
                 QList({FigureMark::Unmet, FigureMark::Met, FigureMark::Met}));
    }

    void aSectionShowsItsLeastFavourableAnswer()
    {
        const auto restOfSection = [](const QString &value) {
            QStringList pairs;
            for (const Item &item : builtIn("quick")->items.sliced(1)) {
                if (item.section == 0)
                    pairs << item.id.text + u'=' + value;
            }
            return u' ' + pairs.join(u' ');
        };
        for (const QString &answers :
             {u"1=yes"_s, u"1=no"_s, "1=yes"_L1 + restOfSection(u"yes"_s), "1=unclear"_L1 + restOfSection(u"yes"_s)}) {
            m_desk.answer("quick", answers);
            next(u"Lee, J"_s);
        }
        QCOMPARE(trafficLights(cohort("quick")).groups.first().columns.first().marks,
                 QList({FigureMark::Unanswered, FigureMark::Unmet, FigureMark::Met, FigureMark::Unknown}));
    }

    void countsOnlyWhereAnItemWasAnswered()
    {
        for (const QString &answers : {u"1=yes 2=no"_s, u"1=no 2=no"_s, u"1=na 2=partly"_s, u"2=unclear"_s}) {
            m_desk.answer("quick", answers);
            next(u"Lee, J"_s);
        }
        const ShareBars::Bar first = adherence(cohort("quick")).groups.first().bars.first();
        QCOMPARE(first.counts, Counts({{FigureMark::Met, 1}, {FigureMark::Unmet, 1}, {FigureMark::Unanswered, 1}}));
        QCOMPARE(first.total, 3);
        QCOMPARE(first.tail, u"1 of 2"_s);

        const QList<ShareBars::Bar> flags = commonestFlags(cohort("quick")).groups.first().bars;
        QCOMPARE(flags.size(), 2);
        VERIFY_CONTAINS(flags.at(0).name, builtIn("quick")->item({u"2"_s})->title);
        QCOMPARE(flags.at(0).tail, u"3 of 4"_s);
        QCOMPARE(flags.at(1).tail, u"1 of 2"_s);
    }
};

CAVEAT_TEST(TestAcrossPapers)

} // namespace caveat::test

#include "TestAcrossPapers.moc"
