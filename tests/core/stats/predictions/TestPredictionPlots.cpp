#include "core/stats/predictions/PredictionPlots.h"
#include "tests/core/stats/predictions/Patients.h"
#include "tests/support/Testing.h"

namespace caveat::test {

class TestPredictionPlots : public QObject
{
    Q_OBJECT

    static double areaUnder(const QPolygonF &line)
    {
        double area = 0;
        for (qsizetype i = 1; i < line.size(); ++i)
            area += (line[i - 1].x() - line[i].x()) * (line[i - 1].y() + line[i].y()) / 2;
        return area;
    }

    static QPolygonF lineOfNewModel(const Plot &plot)
    {
        return std::ranges::find(plot.series, PlotInk::New, &PlotSeries::ink)->paths.first();
    }

    static void verifySmallAndInside(const Plot &plot)
    {
        qsizetype points = 0;
        for (const PlotSeries &series : plot.series) {
            for (const QPolygonF &path : series.paths) {
                points += path.size();
                for (const QPointF point : path) {
                    QVERIFY2(point.x() >= plot.x.min - 1e-9 && point.x() <= plot.x.max + 1e-9
                                 && point.y() >= plot.y.min - 1e-9 && point.y() <= plot.y.max + 1e-9,
                             qPrintable(plot.title));
                }
            }
        }
        QVERIFY2(points < 3000, qPrintable(plot.title + QString::number(points)));
        QCOMPARE(points == 0, !plot.whyEmpty.isEmpty());
    }

private slots:
    void plotsStaySmallAndInsideTheirAxes()
    {
        QRandomGenerator random(11);
        for (const int patients : {1, 2, 3, 5, 40, 100'000}) {
            for (const int levels : {2, 10, 1'000'000}) {
                const Predictions data = randomPatients(random, patients, levels);
                const Evaluation evaluation = evaluate(data);
                for (size_t kind = 0; kind < enumNames<PlotKind>.size(); ++kind)
                    verifySmallAndInside(plotOf(PlotKind(kind), evaluation));
                const Measurements pairs{{}, *data.models.baseline, *data.models.newer};
                verifySmallAndInside(blandAltmanPlot(pairs, blandAltman(pairs)));
            }
        }
    }

    void thinnedCurvesKeepTheirAreas()
    {
        QRandomGenerator random(12);
        for (const auto &[patients, levels] : {std::pair{30, 5}, {400, 1'000'000}, {50'000, 1'000'000}}) {
            const Evaluation evaluation = evaluate(randomPatients(random, patients, levels));
            QVERIFY(
                std::abs(areaUnder(lineOfNewModel(plotOf(PlotKind::Roc, evaluation))) - evaluation.main().auc->value)
                < 1e-3);
            QVERIFY(std::abs(areaUnder(lineOfNewModel(plotOf(PlotKind::PrecisionRecall, evaluation)))
                             - *evaluation.main().averagePrecision)
                    < 1e-3);
        }
    }

    void marksTheThreshold()
    {
        const Evaluation evaluation = evaluate(predictionsOf({0, 0, 0, 0, 1, 1}, {0.1, 0.1, 0.1, 0.5, 0.2, 0.6}));
        QCOMPARE(marksOf(PlotKind::Roc, evaluation, 0.5).points.first().at, QPointF(0.25, 0.5));
        QCOMPARE(marksOf(PlotKind::PrecisionRecall, evaluation, 0.2).points.first().at, QPointF(1, 2.0 / 3));
        QVERIFY(marksOf(PlotKind::PrecisionRecall, evaluation, 0.9).points.isEmpty());
        QCOMPARE(marksOf(PlotKind::Decision, evaluation, 0.2).points.first().at, QPointF(0.2, 1.75 / 6));
        QCOMPARE(marksOf(PlotKind::Violin, evaluation, 0.2).y, 0.2);
    }

    void axesOfRiskSuitRareOutcomes()
    {
        QCOMPARE(highestRiskShown(evaluate(predictionsOf({0, 1}, {0.001, 0.037}))), 0.04);
    }

    void keepsAnOutlierAmongManyPairs()
    {
        Measurements pairs{{}, {u"a"_s, std::vector<double>(5000, 10)}, {u"b"_s, std::vector<double>(5000, 11)}};
        pairs.a.values[4321] = 31;
        QCOMPARE(lineOfNewModel(blandAltmanPlot(pairs, blandAltman(pairs))),
                 QPolygonF(QList<QPointF>{{10.5, -1}, {21, 20}}));
    }
};

CAVEAT_TEST(TestPredictionPlots)

} // namespace caveat::test

#include "TestPredictionPlots.moc"
