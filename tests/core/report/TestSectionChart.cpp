#include "tests/core/report/ReportFixture.h"

namespace caveat::test {

class TestSectionChart : public QObject
{
    Q_OBJECT

private slots:
    void sharesAreOfWhatWasAnswered()
    {
        const ReportFixture project;
        const QList<Item> &items = ReportFixture::checklist(u"robust-ml"_s)->items;
        qsizetype next = 0;
        for (const Meaning meaning :
             {Meaning::Unmet, Meaning::Met, Meaning::Met, Meaning::Partial, Meaning::Unknown, Meaning::Excluded})
            project.answer(u"robust-ml"_s, items.at(next++), meaning);

        const SectionChart chart = sectionChart(project.findings().summary.sheets.first());
        QCOMPARE(chart.title, u"ROBUST-ML (not finished)"_s);
        const SectionCounts &begun = chart.sections.first();
        QCOMPARE(begun.metShare(), 0.4);
        QCOMPARE(begun.bandShare(), 0.8);
        QCOMPARE(metText(begun), u"2 of 5, 6 left"_s);
        QCOMPARE(begun.tally.criticalFlags, 1);
        QVERIFY(!chart.sections.last().metShare());
        QCOMPARE(metText(chart.sections.last()), u"not answered"_s);
        VERIFY_CONTAINS(textEquivalent(chart),
                        u"Data curation: 2 “Yes”, 1 “Partly”, 1 “No”, 1 “Can't tell”, 6 not answered");
    }

    void allUnmetIsZeroButAllExcludedIsAGap()
    {
        const ReportFixture project;
        project.answerAll(u"quick"_s, {Meaning::Unmet});
        QCOMPARE(sectionChart(project.findings().summary.sheets.first()).sections.first().metShare(), 0.0);
        project.answerAll(u"quick"_s, {Meaning::Excluded});
        const SectionCounts excluded = sectionChart(project.findings().summary.sheets.first()).sections.first();
        QVERIFY(excluded.isGap());
        QCOMPARE(metText(excluded), u"not applicable"_s);
    }

    void barsReplaceTheRadar()
    {
        const auto chartOf = [](const ChecklistPtr &checklist) { return sectionChart(Sheet({}, {}, checklist)); };
        const SectionChart probast = chartOf(ReportFixture::checklist(u"probast"_s));
        QCOMPARE(probast.kind, ChartKind::Bars);
        QCOMPARE(probast.sections.size(), 4); // the overall judgement has no questions

        auto shortened = std::make_shared<Checklist>(*ReportFixture::checklist(u"quick"_s));
        QCOMPARE(chartOf(shortened).kind, ChartKind::Radar);
        shortened->items.removeIf([](const Item &item) { return item.section > 1; });
        QCOMPARE(chartOf(shortened).kind, ChartKind::Bars);
    }
};

CAVEAT_TEST(TestSectionChart)

} // namespace caveat::test

#include "TestSectionChart.moc"
