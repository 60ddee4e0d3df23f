#include "ui/charts/PlotView.h"

#include "ui/charts/PlotStyle.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QScopedValueRollback>

namespace caveat {
namespace {

constexpr int plotPadding = 8;

QAbstractAxis *chartAxis(const PlotAxis &axis, const QFont &font, const QPalette &palette)
{
    auto *made = new QCategoryAxis;
    made->setRange(axis.min, axis.max);
    made->setStartValue(2 * axis.min - axis.max);
    made->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (const PlotAxis::Tick &tick : axis.ticks)
        made->append(tick.text.toHtmlEscaped(), tick.value);
    made->setTitleText(axis.title.toHtmlEscaped());
    made->setTruncateLabels(false);
    made->setTitleFont(font);
    made->setLabelsFont(font);

    QColor faint = inkColor(PlotInk::Guide, palette);
    made->setLabelsBrush(faint);
    made->setTitleBrush(palette.text());
    faint.setAlphaF(0.5F);
    made->setLinePen(QPen(faint, 1));
    faint.setAlphaF(0.15F);
    made->setGridLinePen(QPen(faint, 1));
    return made;
}

QAbstractSeries *chartSeries(const PlotSeries &series, const QPolygonF &path, const QPalette &palette)
{
    if (series.shape == PlotShape::Points || series.shape == PlotShape::Dots) {
        auto *points = new QScatterSeries;
        points->replace(path);
        points->setMarkerShape(series.ink == PlotInk::Baseline ? QScatterSeries::MarkerShapeRectangle
                                                               : QScatterSeries::MarkerShapeCircle);
        points->setMarkerSize(series.shape == PlotShape::Dots && path.size() > 200 ? 4 : 7);
        points->setBrush(inkColor(series.ink, palette));
        points->setPen(Qt::NoPen);
        return points;
    }
    auto *line = new QLineSeries;
    if (series.shape != PlotShape::Area) {
        line->replace(path);
        line->setPen(plotPen(series, palette));
        return line;
    }
    // An area's outline runs along its upper line and back along its lower one.
    auto *start = new QLineSeries;
    start->append(path.first());
    line->replace(path);
    auto *area = new QAreaSeries(line, start);
    line->setParent(area);
    start->setParent(area);
    area->setPen(plotPen(series, palette));
    area->setBrush(plotWash(series.ink, palette));
    return area;
}

} // namespace

PlotView::PlotView(QWidget *parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    connect(scene(), &QGraphicsScene::changed, this, [this] {
        m_unmarked = {};
        viewport()->update();
    });
}

void PlotView::setPlot(const Plot &plot)
{
    m_plot = plot;
    setAccessibleName(plot.title);
    setAccessibleDescription(plot.whyEmpty.isEmpty() ? plot.howToRead : plot.whyEmpty);
    rebuild();
}

void PlotView::setMarks(const PlotMarks &marks)
{
    m_marks = marks;
    viewport()->update();
}

void PlotView::rebuild()
{
    delete std::exchange(m_chart, nullptr);
    m_unmarked = {};
    viewport()->update();
    if (m_plot.series.isEmpty())
        return;

    m_chart = new QChart;
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    QAbstractAxis *x = chartAxis(m_plot.x, smallFont(), palette());
    QAbstractAxis *y = chartAxis(m_plot.y, smallFont(), palette());
    m_chart->addAxis(x, Qt::AlignBottom);
    m_chart->addAxis(y, Qt::AlignLeft);
    for (const PlotSeries &series : std::as_const(m_plot.series)) {
        for (const QPolygonF &path : series.paths) {
            QAbstractSeries *drawn = chartSeries(series, path, palette());
            m_chart->addSeries(drawn);
            drawn->attachAxis(x);
            drawn->attachAxis(y);
        }
    }
    scene()->addItem(m_chart);
    placeChart();
}

void PlotView::placeChart()
{
    setSceneRect(viewport()->rect());
    m_unmarked = {};
    if (!m_chart)
        return;
    const int heading = plotPadding + QFontMetrics(titleFont()).height() + qRound(legend().height());
    // The last labels of both axes overhang the plot by half their size.
    const QFontMetrics labels(smallFont());
    m_chart->setMargins(
        {2, heading + labels.height() / 2 + 2, labels.horizontalAdvance(m_plot.x.ticks.last().text) / 2 + 4, 0});
    m_chart->setMinimumSize(1, 1);
    m_chart->resize(viewport()->size());
    m_chart->layout()->activate();
}

QFont PlotView::titleFont() const
{
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

QFont PlotView::smallFont() const
{
    QFont small = font();
    small.setPointSizeF(0.88 * small.pointSizeF());
    return small;
}

PlotLegend PlotView::legend() const
{
    return {m_plot.series, smallFont(), sceneRect().width() - 2 * plotPadding};
}

void PlotView::changeEvent(QEvent *event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuild();
}

void PlotView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    placeChart();
}

void PlotView::paintEvent(QPaintEvent * /*event*/)
{
    if (m_unmarked.isNull() || m_unmarked.devicePixelRatio() != devicePixelRatio()) {
        const QScopedValueRollback withoutMarks(m_drawsMarks, false);
        QPixmap picture(viewport()->size() * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(palette().color(QPalette::Base));
        QPainter painter(&picture);
        painter.setRenderHints(renderHints());
        render(&painter, sceneRect(), viewport()->rect());
        painter.end();
        m_unmarked = picture;
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_unmarked);
    painter.setRenderHints(renderHints());
    paintMarks(painter);
}

void PlotView::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    const QRectF inside = sceneRect().adjusted(plotPadding, plotPadding - 2, -plotPadding, -plotPadding);
    painter->setFont(titleFont());
    painter->setPen(palette().color(QPalette::Text));
    painter->drawText(inside, Qt::AlignLeft | Qt::AlignTop, m_plot.title);
    legend().paint(*painter, inside.topLeft() + QPointF(0, QFontMetrics(titleFont()).height() + 3), palette());
    if (!m_plot.whyEmpty.isEmpty()) {
        painter->setFont(font());
        painter->setPen(inkColor(PlotInk::Guide, palette()));
        painter->drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, tr("Undefined. %1").arg(m_plot.whyEmpty));
    }
    if (m_drawsMarks) {
        painter->setFont(smallFont());
        painter->setPen(inkColor(PlotInk::Guide, palette()));
        painter->drawText(inside, Qt::AlignRight | Qt::AlignTop, m_marks.caption);
        paintMarks(*painter);
    }
}

void PlotView::paintMarks(QPainter &painter) const
{
    if (!m_chart)
        return;
    const PlotAxis &x = m_plot.x;
    const PlotAxis &y = m_plot.y;
    const auto isOn = [](const PlotAxis &axis, double value) { return value >= axis.min && value <= axis.max; };
    const auto at = [&, area = m_chart->plotArea()](double across, double up) {
        return QPointF(area.left() + area.width() * (across - x.min) / (x.max - x.min),
                       area.bottom() - area.height() * (up - y.min) / (y.max - y.min));
    };
    painter.setPen(QPen(palette().color(QPalette::Text), 1));
    if (m_marks.x && isOn(x, *m_marks.x))
        painter.drawLine(at(*m_marks.x, y.min), at(*m_marks.x, y.max));
    if (m_marks.y && isOn(y, *m_marks.y))
        painter.drawLine(at(x.min, *m_marks.y), at(x.max, *m_marks.y));
    painter.setBrush(palette().base());
    for (const PlotMarks::Point &point : m_marks.points) {
        painter.setPen(QPen(inkColor(point.ink, palette()), 2));
        if (isOn(x, point.at.x()) && isOn(y, point.at.y()))
            paintPlotMark(painter, point.ink, at(point.at.x(), point.at.y()), 4);
    }
}

} // namespace caveat
