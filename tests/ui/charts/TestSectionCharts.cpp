#include "tests/core/report/ReportFixture.h"
#include "ui/charts/ChartExport.h"
#include "ui/charts/ChartFigures.h"
#include "ui/charts/RadarChart.h"

#include <QXmlStreamReader>

namespace caveat::test {

class TestSectionCharts : public QObject
{
    Q_OBJECT

    static QString lettering(const QByteArray &svg)
    {
        QStringList texts;
        for (QXmlStreamReader xml(svg); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        }
        return texts.join(u' ').simplified();
    }

    static SectionChart chartWith(const QList<Tally> &tallies)
    {
        SectionChart chart{.title = awkwardText,
                           .answerNames = {{Meaning::Met, u"Yes"_s}, {Meaning::Partial, u"Partly"_s}}};
        for (const Tally &tally : tallies)
            chart.sections.append({u"<i>Age <65"_s, tally});
        return chart;
    }

    /// The colour drawn at that place in the radar.
    static QColor colorAt(const SectionChart &chart, qreal degrees, qreal share)
    {
        const auto widget = sectionChartOnPaper(chart, ChartKind::Radar);
        const QImage image = chartImage(*widget, 1);
        return image.pixelColor(
            radarPoint(static_cast<RadarChart &>(*widget).radarLayout().circle, degrees, share).toPoint());
    }

private slots:
    void everyChecklistIsReadable()
    {
        for (const ChecklistPtr &checklist : builtInChecklists()) {
            const ReportFixture project;
            project.answerAll(checklist->id.text,
                              {Meaning::Met, Meaning::Unmet, Meaning::Met, Meaning::Partial, Meaning::Unknown});
            SectionChart chart = sectionChart(project.findings().summary.sheets.first());
            chart.sections[1].tally.applicable += 10;
            chart.sections[3].tally = {.applicable = 4};
            for (const ChartKind kind : std::set{chart.kind, ChartKind::Bars}) {
                const auto widget = sectionChartOnPaper(chart, kind);
                const QByteArray svg = chartSvg(*widget);
                keepForViewing(u"chart-%1-%2.svg"_s.arg(nameOf(kind), checklist->id.text), svg);
                QVERIFY(!svg.contains("<image"));
                for (const SectionCounts &section : std::as_const(chart.sections))
                    VERIFY_CONTAINS(lettering(svg), section.name);
                if (kind != ChartKind::Radar)
                    continue;
                const auto &radar = static_cast<RadarChart &>(*widget);
                const RadarLayout layout = radar.radarLayout();
                QVERIFY2(layout.circle.width() > 140, qPrintable(checklist->name));
                for (qsizetype i = 0; i < layout.labels.size(); ++i) {
                    const QRectF box = layout.labels.at(i).box;
                    QVERIFY(radar.drawingArea().adjusted(-1, -1, 1, 1).contains(box));
                    QVERIFY2(!box.intersects(layout.labels.at((i + 1) % layout.labels.size()).box),
                             qPrintable(checklist->name));
                }
            }
        }
    }

    void namesStayText()
    {
        const SectionChart chart =
            chartWith(QList<Tally>(3, {.applicable = 6, .met = 4, .unmet = 2, .criticalFlags = 1}));
        for (const ChartKind kind : {ChartKind::Radar, ChartKind::Bars}) {
            const report::Figure figure = ChartFigures().draw(chart, kind);
            VERIFY_CONTAINS(lettering(figure.svg), awkwardText);
            QCOMPARE(lettering(figure.svg).count(u"✖ <i>Age <65"), 3);
            VERIFY_CONTAINS(figure.description, u"<i>Age <65: 4 “Yes”");
        }
    }

    void drawsMetSolidAndDoubtLighter()
    {
        const SectionChart chart = chartWith(QList<Tally>(4, {.applicable = 10, .met = 4, .partial = 4, .unmet = 2}));
        const QColor solid = colorAt(chart, 45, 0.15);
        const QColor band = colorAt(chart, 45, 0.4);
        QVERIFY(solid.lightness() < band.lightness());
        QVERIFY(band != Qt::white);
        QCOMPARE(colorAt(chart, 45, 0.65), QColor(Qt::white));
    }

    void marksGapsAndUnfinishedSpokes()
    {
        const Tally half{.applicable = 2, .met = 1, .unmet = 1};
        const SectionChart chart = chartWith({half, {.applicable = 3}, half, {.applicable = 5, .met = 1, .unmet = 1}});
        const QColor gap = colorAt(chart, 70, 0.87);
        QVERIFY(gap != Qt::white);
        QCOMPARE(colorAt(chart, 70, 0.15), gap); // no shape runs to the centre there
        QCOMPARE(colorAt(chart, 270, 0.5), QColor(Qt::white));
        QVERIFY(colorAt(chart, 180, 0.5).lightness() < 128);
    }
};

CAVEAT_TEST(TestSectionCharts)

} // namespace caveat::test

#include "TestSectionCharts.moc"
