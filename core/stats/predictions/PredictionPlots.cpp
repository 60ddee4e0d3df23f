#include "core/stats/predictions/PredictionPlots.h"

#include "core/base/Tr.h"
#include "core/stats/predictions/Discrimination.h"
#include "core/stats/predictions/FigureText.h"
#include "core/stats/predictions/Violin.h"

#include <QSet>

namespace caveat {
namespace {

constexpr int riskSteps = 400;
/// With fewer patients, a smooth calibration curve shows only noise.
constexpr int fewestToSmooth = 50;

/// A model with the look that it has in every plot.
struct DrawnModel
{
    const ModelEvaluation *model;
    PlotInk ink;

    const Ranking &ranking() const { return model->ranking; }
    PlotSeries series(const QString &name, const QList<QPolygonF> &paths, PlotShape shape = PlotShape::Line) const
    {
        return {name, ink, ink == PlotInk::Baseline ? PlotStroke::Dashed : PlotStroke::Solid, shape, paths};
    }
    QString name() const { return shortName(model->column); }

    static QString shortName(const QString &column) { return column.size() > 24 ? column.left(23) + u'…' : column; }
};

QList<DrawnModel> drawnModels(const Evaluation &evaluation)
{
    if (!evaluation.models.hasBoth())
        return {{&evaluation.main(), PlotInk::New}};
    return {{&*evaluation.models.baseline, PlotInk::Baseline}, {&*evaluation.models.newer, PlotInk::New}};
}

PlotSeries guideLine(const QString &name, QPointF from, QPointF to, PlotStroke stroke = PlotStroke::Dotted)
{
    return {name, PlotInk::Guide, stroke, PlotShape::Hairline, {QPolygonF({from, to})}};
}

PlotAxis shareAxis(const QString &title, double max = 1)
{
    return axisOver(title, 0, max, TickStyle::Percent);
}

double shareOf(qint64 part, qint64 rest)
{
    return static_cast<double>(part) / static_cast<double>(part + rest);
}

QPointF rocPoint(const TwoByTwo &table)
{
    return {shareOf(table.fp, table.tn), shareOf(table.tp, table.fn)};
}

QPointF precisionRecallPoint(const TwoByTwo &table)
{
    return {shareOf(table.tp, table.fn), shareOf(table.tp, table.fp)};
}

/// A function of the 2×2 table, at thresholds along the axis and below 1.
template <typename Value>
QPolygonF overThresholds(const PlotAxis &axis, const Ranking &ranking, Value value)
{
    QPolygonF line;
    for (int i = 0; i <= riskSteps; ++i) {
        const double threshold = std::min(axis.max * i / riskSteps, 0.9999);
        line << QPointF(threshold, value(ranking.tableAt(threshold), threshold));
    }
    return line;
}

void drawRoc(Plot &plot, const Evaluation &evaluation)
{
    plot.x = shareAxis(Tr::tr("1 − specificity"));
    plot.y = shareAxis(Tr::tr("Sensitivity"));
    plot.series << guideLine({}, {0, 0}, {1, 1});
    for (const DrawnModel &drawn : drawnModels(evaluation)) {
        ThinnedLine line;
        for (const Tie &tie : drawn.ranking().ties())
            line.add(rocPoint(drawn.ranking().tableFrom(tie)));
        line.add({0, 0});
        plot.series << drawn.series(Tr::tr("%1, AUC %2").arg(drawn.name(), figureText(drawn.model->auc->value, 3)),
                                    {line.finish()});
    }
}

void drawPrecisionRecall(Plot &plot, const Evaluation &evaluation)
{
    plot.x = shareAxis(Tr::tr("Recall (sensitivity)"));
    plot.y = shareAxis(Tr::tr("Precision (PPV)"));
    for (const DrawnModel &drawn : drawnModels(evaluation)) {
        // In steps, whose area is the average precision: a straight line between points would promise too much.
        ThinnedLine line;
        for (const Tie &tie : drawn.ranking().ties()) {
            const TwoByTwo table = drawn.ranking().tableFrom(tie);
            const QPointF point = precisionRecallPoint(table);
            line.add(point);
            line.add({shareOf(table.tp - tie.events, table.fn + tie.events), point.y()});
        }
        plot.series << drawn.series(drawn.name(), {line.finish()});
    }
    const double prevalence = evaluation.main().ranking.prevalence();
    plot.series << guideLine(Tr::tr("Chance"), {0, prevalence}, {1, prevalence});
}

void drawViolins(Plot &plot, const Evaluation &evaluation)
{
    plot.x = {Tr::tr("Outcome"), 0, 2, {{0.5, Tr::tr("No event")}, {1.5, Tr::tr("Event")}}};
    plot.y = shareAxis(Tr::tr("Predicted risk"), highestRiskShown(evaluation));
    const QList<DrawnModel> models = drawnModels(evaluation);
    const double room = 0.88 / static_cast<double>(models.size());
    const double halfWidth = 0.45 * room;
    double offset = 0.06 + room / 2;
    for (const DrawnModel &drawn : models) {
        PlotSeries shapes = drawn.series(drawn.name(), {}, PlotShape::Area);
        PlotSeries medians{{}, drawn.ink, PlotStroke::Solid, PlotShape::Line, {}};
        for (const bool ofEvents : {false, true}) {
            if ((ofEvents ? drawn.ranking().events() : drawn.ranking().nonEvents()) == 0)
                continue;
            const Violin violin = violinOf(drawn.ranking(), ofEvents);
            const double centre = offset + (ofEvents ? 1 : 0);
            QPolygonF outline;
            for (const QPointF point : violin.profile) {
                outline.append({centre + halfWidth * point.x(), point.y()});
                outline.prepend({centre - halfWidth * point.x(), point.y()});
            }
            shapes.paths << (outline << outline.first());
            medians.paths << QPolygonF(
                QList<QPointF>{{centre - halfWidth / 2, violin.median}, {centre + halfWidth / 2, violin.median}});
        }
        plot.series << shapes << medians;
        offset += room;
    }
}

void drawDecisionCurve(Plot &plot, const Evaluation &evaluation)
{
    const Ranking &ranking = evaluation.main().ranking;
    plot.x = shareAxis(Tr::tr("Threshold of risk"), highestRiskShown(evaluation));
    plot.y = axisOver(Tr::tr("Net benefit"), -0.15 * ranking.prevalence(), ranking.prevalence());
    for (const DrawnModel &drawn : drawnModels(evaluation))
        plot.series << drawn.series(drawn.name(),
                                    clippedTo(plot.y, overThresholds(plot.x, drawn.ranking(), netBenefit)));
    const QPolygonF treatAll = overThresholds(
        plot.x, ranking, [all = evaluation.treatingAll()](const TwoByTwo &, double t) { return netBenefit(all, t); });
    plot.series << PlotSeries{Tr::tr("Treat all"), PlotInk::Guide, PlotStroke::DashDotted, PlotShape::Hairline,
                              clippedTo(plot.y, treatAll)}
                << guideLine(Tr::tr("Treat none"), {0, 0}, {plot.x.max, 0});
}

void drawRiskAssessment(Plot &plot, const Evaluation &evaluation)
{
    plot.x = shareAxis(Tr::tr("Predicted risk"), highestRiskShown(evaluation));
    plot.y = shareAxis(Tr::tr("Share at or above it"));
    for (const DrawnModel &drawn : drawnModels(evaluation)) {
        const auto line = [&](qreal (QPointF::*part)() const) {
            return overThresholds(plot.x, drawn.ranking(),
                                  [part](const TwoByTwo &table, double) { return (rocPoint(table).*part)(); });
        };
        plot.series << drawn.series(Tr::tr("%1, event").arg(drawn.name()), {line(&QPointF::y)})
                    << PlotSeries{Tr::tr("%1, no event").arg(drawn.name()),
                                  drawn.ink,
                                  drawn.ink == PlotInk::Baseline ? PlotStroke::Dotted : PlotStroke::DashDotted,
                                  PlotShape::Line,
                                  {line(&QPointF::x)}};
    }
}

void drawCalibration(Plot &plot, const Evaluation &evaluation)
{
    double highest = highestRiskShown(evaluation);
    for (const DrawnModel &drawn : drawnModels(evaluation)) {
        for (const RiskGroup &group : drawn.model->groups)
            highest = std::max(highest, wilsonInterval(group.observed, group.size).upper);
    }
    plot.x = shareAxis(Tr::tr("Predicted risk"), highest);
    plot.y = shareAxis(Tr::tr("Observed risk"), highest);
    for (const DrawnModel &drawn : drawnModels(evaluation)) {
        QPolygonF points;
        PlotSeries intervals{{}, drawn.ink, PlotStroke::Solid, PlotShape::Hairline, {}};
        for (const RiskGroup &group : drawn.model->groups) {
            const double predicted = group.expected / static_cast<double>(group.size);
            const Interval limits = wilsonInterval(group.observed, group.size);
            points << QPointF(predicted, shareOf(group.observed, group.size - group.observed));
            intervals.paths << QPolygonF(QList<QPointF>{{predicted, limits.lower}, {predicted, limits.upper}});
        }
        if (drawn.ranking().size() >= fewestToSmooth)
            plot.series << drawn.series({}, clippedTo(plot.y, drawn.model->smooth.curve), PlotShape::Hairline);
        plot.series << intervals << drawn.series(drawn.name(), {points}, PlotShape::Points);
    }
    plot.series << guideLine(Tr::tr("Ideal"), {0, 0}, {plot.x.max, plot.y.max});
}

/// Past a thousand, one point stands for all in its cell of a grid, which keeps every outlier in view.
QPolygonF thinnedPoints(const Plot &plot, const QPolygonF &points)
{
    if (points.size() <= 1000)
        return points;
    const auto cell = [](const PlotAxis &axis, double value, int cells) {
        return int((value - axis.min) / (axis.max - axis.min) * cells);
    };
    QSet<QPoint> taken;
    QPolygonF kept;
    for (const QPointF point : points) {
        const qsizetype before = taken.size();
        taken.insert({cell(plot.x, point.x(), 64), cell(plot.y, point.y(), 36)});
        if (taken.size() > before)
            kept << point;
    }
    return kept;
}

} // namespace

double highestRiskShown(const Evaluation &evaluation)
{
    double highest = 0.01;
    for (const DrawnModel &drawn : drawnModels(evaluation))
        highest = std::max(highest, drawn.ranking().ties().back().p);
    return std::min(1.0, shareAxis({}, highest).max);
}

Plot plotOf(PlotKind kind, const Evaluation &evaluation)
{
    struct Recipe
    {
        QString title;
        QString howToRead;
        void (*draw)(Plot &, const Evaluation &);
        bool needsBothOutcomes = true;
    };
    const std::array<Recipe, enumNames<PlotKind>.size()> recipes{{
        {Tr::tr("ROC curve"), Tr::tr("Top left is best; the diagonal is chance."), drawRoc},
        {Tr::tr("Precision-recall curve"), Tr::tr("Higher is better: more alarms are true."), drawPrecisionRecall},
        {Tr::tr("Violin plot"), Tr::tr("Less overlap is better. Bars are medians."), drawViolins, false},
        {Tr::tr("Decision curve"), Tr::tr("The top line at your threshold helps most."), drawDecisionCurve},
        {Tr::tr("Risk assessment plot"), Tr::tr("Best: events top right, others bottom left."), drawRiskAssessment},
        {Tr::tr("Calibration plot"), Tr::tr("Best on the diagonal. Bars are 95% intervals."), drawCalibration, false},
    }};
    const Recipe &recipe = recipes.at(static_cast<size_t>(kind));
    Plot plot{recipe.title, recipe.howToRead};
    if (recipe.needsBothOutcomes && !evaluation.main().ranking.hasBothOutcomes())
        plot.whyEmpty = reasonText(Undefined::OneClass);
    else
        recipe.draw(plot, evaluation);
    return plot;
}

PlotMarks marksOf(PlotKind kind, const Evaluation &evaluation, double threshold)
{
    PlotMarks marks{.caption = Tr::tr("Marked: threshold %1").arg(riskText(threshold))};
    if (kind == PlotKind::Violin)
        marks.y = threshold;
    else if (kind != PlotKind::Roc && kind != PlotKind::PrecisionRecall)
        marks.x = threshold;
    if (!evaluation.main().ranking.hasBothOutcomes())
        return marks;

    for (const DrawnModel &drawn : drawnModels(evaluation)) {
        const TwoByTwo table = drawn.ranking().tableAt(threshold);
        const auto mark = [&](QPointF at) { marks.points.append({drawn.ink, at}); };
        if (kind == PlotKind::Roc) {
            mark(rocPoint(table));
        } else if (kind == PlotKind::PrecisionRecall && table.tp + table.fp > 0) {
            mark(precisionRecallPoint(table));
        } else if (kind == PlotKind::Decision) {
            mark({threshold, netBenefit(table, threshold)});
        } else if (kind == PlotKind::RiskAssessment) {
            mark({threshold, rocPoint(table).y()});
            mark({threshold, rocPoint(table).x()});
        }
    }
    return marks;
}

Plot blandAltmanPlot(const Measurements &measurements, const BlandAltman &result)
{
    QPolygonF points;
    points.reserve(result.pairs);
    for (size_t i = 0; i < measurements.a.values.size(); ++i) {
        const double a = measurements.a.values[i];
        const double b = measurements.b.values[i];
        points << QPointF((a + b) / 2, a - b);
    }
    const QRectF extent = points.boundingRect();
    const Interval limits = result.agreement ? result.agreement->limits : Interval{result.bias, result.bias};
    const QString a = DrawnModel::shortName(result.columnA);
    const QString b = DrawnModel::shortName(result.columnB);
    Plot plot{
        Tr::tr("Bland-Altman plot"),
        Tr::tr(
            "Points should form a level band around zero. A slope or a funnel means that the error depends on the size."),
        axisOver(Tr::tr("Mean of %1 and %2").arg(a, b), extent.left(), extent.right()),
        axisOver(Tr::tr("%1 − %2").arg(a, b), std::min({0.0, extent.top(), limits.lower}),
                 std::max({0.0, extent.bottom(), limits.upper}))};

    const auto level = [&plot](double y) { return QPolygonF(QList<QPointF>{{plot.x.min, y}, {plot.x.max, y}}); };
    const QPolygonF kept = thinnedPoints(plot, points);
    plot.series << PlotSeries{kept.size() < points.size() ? Tr::tr("Pairs (close ones drawn as one)") : Tr::tr("Pairs"),
                              PlotInk::New,
                              PlotStroke::Solid,
                              PlotShape::Dots,
                              {kept}}
                << PlotSeries{Tr::tr("Bias %1").arg(figureText(result.bias, result.decimals())),
                              PlotInk::Guide,
                              PlotStroke::Solid,
                              PlotShape::Line,
                              {level(result.bias)}};
    if (result.agreement)
        plot.series << PlotSeries{Tr::tr("Limits of agreement %1").arg(rangeText(limits, result.decimals())),
                                  PlotInk::Baseline,
                                  PlotStroke::Dashed,
                                  PlotShape::Line,
                                  {level(limits.lower), level(limits.upper)}};
    return plot;
}

} // namespace caveat
