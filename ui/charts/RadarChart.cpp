#include "ui/charts/RadarChart.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/common/Theme.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPolarChart>
#include <QValueAxis>
#include <QWheelEvent>

#include <ranges>

namespace caveat {
namespace {

struct RadarColors
{
    explicit RadarColors(const QPalette &palette)
        : ink(toneColor(Tone::Accent, palette)),
          solid(faded(ink, 0.55F)),
          band(faded(ink, 0.17F)),
          muted(toneColor(Tone::Muted, palette)),
          grid(faded(muted, 0.35F)),
          gap(faded(muted, 0.14F)),
          paper(palette.color(QPalette::Base))
    {
    }

    static QColor faded(QColor color, float opacity)
    {
        color.setAlphaF(opacity);
        return color;
    }

    QPen bandPen() const { return {ink, 1, Qt::DashLine}; }

    QColor ink, solid, band, muted, grid, gap, paper;
};

void paintMarker(QPainter &painter, const QPointF &at, bool hollow, const RadarColors &colors)
{
    painter.setPen(QPen(colors.ink, 1.6));
    painter.setBrush(hollow ? colors.paper : colors.ink);
    const qreal radius = hollow ? 4.2 : 3;
    painter.drawEllipse(at, radius, radius);
}

/// The radial axis would add a ring of no size, which PDF viewers report as an error.
void paintRings(QPainter &painter, const QRectF &circle, qreal labelDegrees, const QFont &font,
                const RadarColors &colors)
{
    painter.setPen(QPen(colors.grid, 1));
    painter.setBrush(Qt::NoBrush);
    for (const qreal share : {0.25, 0.5, 0.75, 1.0})
        painter.drawEllipse(circle.center(), share * circle.width() / 2, share * circle.height() / 2);

    const WrappedText scale(Tr::tr("100%"), chartFont(font, 0.75), circle.width());
    QRectF box(QPointF(), scale.size());
    box.moveCenter(radarPoint(circle, labelDegrees, 1));
    painter.fillRect(box, colors.paper);
    painter.setPen(colors.muted);
    scale.paint(painter, box);
}

LegendEntry areaEntry(const QString &text, const QColor &fill, const QPen &outline)
{
    return {text, [fill, outline](QPainter &painter, const QRectF &box) {
                painter.setPen(outline);
                painter.setBrush(fill);
                painter.drawRect(box);
            }};
}

QList<LegendEntry> radarLegend(const SectionChart &data, const QPalette &palette)
{
    const RadarColors colors(palette);
    const auto anySection = [&data](auto holds) { return std::ranges::any_of(data.sections, holds); };
    QString met = Tr::tr("Met");
    QStringList doubtful;
    for (const auto &[meaning, name] : data.answerNames) {
        if (meaning == Meaning::Met)
            met = name;
        else if (meaning != Meaning::Unmet)
            doubtful << name;
    }

    QList<LegendEntry> legend{areaEntry(Tr::tr("%1, of those answered").arg(met), colors.solid, QPen(colors.ink))};
    if (!doubtful.isEmpty())
        legend << areaEntry(doubtful.join(" / "_L1), colors.band, colors.bandPen());
    if (anySection([](const SectionCounts &section) { return !section.isGap() && section.unanswered() > 0; }))
        legend.append({Tr::tr("Not finished"), [colors](QPainter &painter, const QRectF &box) {
                           paintMarker(painter, box.center(), true, colors);
                       }});
    if (anySection([](const SectionCounts &section) { return section.isGap(); }))
        legend << areaEntry(Tr::tr("Nothing to count"), colors.gap, QPen(colors.muted, 1, Qt::DotLine));
    if (anySection([](const SectionCounts &section) { return section.tally.criticalFlags > 0; }))
        legend << criticalLegendEntry(toneColor(Tone::Critical, palette));
    return legend;
}

/// Okabe and Ito's colours, which stay apart for the colour-blind, with dashes to tell them apart in grey.
QPen overlayPen(const RadarOverlay &overlay, const QPalette &palette)
{
    static constexpr std::array<QRgb, 7> colours{0xe69f00, 0x0082c8, 0x009e73, 0xd55e00, 0xcc79a7, 0x56b4e9, 0x998c00};
    static constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine, Qt::DotLine};
    if (!overlay.style)
        return {palette.color(QPalette::Text), 3.5};
    return {QColor::fromRgb(colours.at(*overlay.style % colours.size())), 2, dashes.at(*overlay.style % dashes.size())};
}

QList<LegendEntry> overlayLegend(const QList<RadarOverlay> &overlays, const QPalette &palette)
{
    QList<LegendEntry> legend;
    for (const RadarOverlay &overlay : overlays) {
        legend.append({overlay.chart.title, [pen = overlayPen(overlay, palette)](QPainter &painter, const QRectF &box) {
                           painter.setPen(pen);
                           painter.drawLine(
                               QLineF(box.left() - 3, box.center().y(), box.right() + 2, box.center().y()));
                       }});
    }
    return legend;
}

QValueAxis *bareAxis(qreal end, int ticks)
{
    auto *axis = new QValueAxis;
    axis->setRange(0, end);
    axis->setTickCount(ticks);
    axis->setLabelsVisible(false);
    axis->setLineVisible(false);
    return axis;
}

} // namespace

RadarChart::RadarChart(SectionChart data, QList<RadarOverlay> overlays)
    : m_data(std::move(data)), m_overlays(std::move(overlays)), m_chart(new QPolarChart)
{
    setAccessibleName(Tr::tr("Radar chart of %1").arg(m_data.title));
    QStringList description{textEquivalent(m_data)};
    for (const RadarOverlay &overlay : std::as_const(m_overlays))
        description << textEquivalent(overlay.chart);
    setAccessibleDescription(description.join(u'\n'));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setInteractive(false);
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);

    m_chart->setBackgroundVisible(false);
    m_chart->legend()->hide();
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(bareAxis(360, static_cast<int>(m_data.sections.size()) + 1), QPolarChart::PolarOrientationAngular);
    QValueAxis *radial = bareAxis(1, 2);
    radial->setGridLineVisible(false);
    m_chart->addAxis(radial, QPolarChart::PolarOrientationRadial);
    plot();
}

QSize RadarChart::sizeHint() const
{
    return QSize(34, 28) * chartFont(font()).pixelSize();
}

QSize RadarChart::minimumSizeHint() const
{
    return sizeHint();
}

RadarLayout RadarChart::radarLayout() const
{
    return layOutRadar(m_data, font(), drawingArea());
}

QRectF RadarChart::drawingArea() const
{
    return frame().inside(height());
}

ChartFrame RadarChart::frame() const
{
    QList<LegendEntry> legend = radarLegend(m_data, palette());
    if (!m_overlays.isEmpty()) {
        legend = overlayLegend(m_overlays, palette())
                 << areaEntry(Tr::tr("All together"), RadarColors(palette()).band, Qt::NoPen);
        if (std::ranges::any_of(m_data.sections,
                                [](const SectionCounts &section) { return section.tally.criticalFlags > 0; }))
            legend << criticalLegendEntry(toneColor(Tone::Critical, palette()));
    }
    return {m_data.title, legend, font(), static_cast<qreal>(width())};
}

qreal RadarChart::degreesOf(qsizetype spoke) const
{
    return 360.0 * spoke / m_data.sections.size();
}

void RadarChart::plot()
{
    const RadarColors colors(palette());
    m_chart->removeAllSeries();
    if (m_overlays.isEmpty()) {
        addShape(m_data, &SectionCounts::bandShare, colors.band, colors.bandPen());
        addShape(m_data, &SectionCounts::metShare, colors.solid, QPen(colors.ink, 2));
    } else {
        addShape(m_data, &SectionCounts::metShare, colors.band, Qt::NoPen);
    }
    // The bold line comes last in the legend but lies beneath, where it hides none that runs with it.
    for (const auto &overlay : std::as_const(m_overlays) | std::views::reverse)
        addShape(overlay.chart, &SectionCounts::metShare, Qt::transparent, overlayPen(overlay, palette()));
    for (QAbstractAxis *axis : m_chart->axes())
        axis->setGridLinePen(QPen(colors.grid, 1));
}

void RadarChart::addShape(const SectionChart &chart, std::optional<double> (SectionCounts::*share)() const,
                          const QColor &fill, const QPen &outline)
{
    // The shape breaks off at a gap: a line through the centre would read as zero.
    QList<QList<QPointF>> stretches(1);
    for (qsizetype spoke = 0; spoke <= m_data.sections.size(); ++spoke) {
        if (const std::optional<double> value = (chart.sections.at(spoke % m_data.sections.size()).*share)())
            stretches.last() << QPointF(degreesOf(spoke), *value);
        else
            stretches.emplaceBack();
    }
    for (const QList<QPointF> &points : std::as_const(stretches)) {
        if (points.size() < 2)
            continue;
        auto *area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->upperSeries()->append(points);
        auto *line = new QLineSeries;
        line->append(points);
        for (QAbstractSeries *series : std::initializer_list<QAbstractSeries *>{area, line}) {
            m_chart->addSeries(series);
            for (QAbstractAxis *axis : m_chart->axes())
                series->attachAxis(axis);
        }
        area->setPen(Qt::NoPen);
        area->setBrush(fill);
        line->setPen(outline);
    }
}

void RadarChart::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    setSceneRect(rect());
    m_chart->setGeometry(radarLayout().circle);
}

void RadarChart::paintEvent(QPaintEvent * /*event*/)
{
    const QRectF area = m_chart->mapRectToScene(m_chart->plotArea());
    const QSize pixels = viewport()->size() * devicePixelRatio();
    if (std::exchange(m_picturedArea, area) != area || m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(palette().color(QPalette::Base));
        QPainter painter(&m_picture);
        painter.setRenderHints(renderHints());
        render(&painter, viewport()->rect(), viewport()->rect());
    }
    QPainter(viewport()).drawPixmap(0, 0, m_picture);
}

void RadarChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_picture = {};
    if (event->type() == QEvent::PaletteChange)
        plot();
    QGraphicsView::changeEvent(event);
}

void RadarChart::wheelEvent(QWheelEvent *event)
{
    event->ignore(); // the page around it scrolls
}

void RadarChart::drawBackground(QPainter *painter, const QRectF & /*exposed*/)
{
    const RadarColors colors(palette());
    const QRectF circle = m_chart->mapRectToScene(m_chart->plotArea());
    painter->save();
    paintRings(*painter, circle, degreesOf(1) / 2, font(), colors);
    painter->setPen(QPen(colors.muted, 1, Qt::DotLine));
    painter->setBrush(colors.gap);
    for (qsizetype spoke = 0; spoke < m_data.sections.size(); ++spoke) {
        // A painter counts sixteenths of a degree anticlockwise from three o'clock.
        if (m_data.sections.at(spoke).isGap())
            painter->drawPie(circle, qRound(16 * (90 - degreesOf(spoke) - degreesOf(1) / 2)),
                             qRound(16 * degreesOf(1)));
    }
    painter->restore();
}

void RadarChart::paintOverlayMarkers(QPainter &painter) const
{
    const QRectF circle = m_chart->mapRectToScene(m_chart->plotArea());
    RadarColors colors(palette());
    for (const auto &overlay : std::as_const(m_overlays) | std::views::reverse) {
        colors.ink = overlayPen(overlay, palette()).color();
        for (qsizetype spoke = 0; spoke < m_data.sections.size(); ++spoke) {
            if (const SectionCounts &section = overlay.chart.sections.at(spoke); !section.isGap())
                paintMarker(painter, radarPoint(circle, degreesOf(spoke), *section.metShare()),
                            section.unanswered() > 0, colors);
        }
    }
}

void RadarChart::paintSpoke(QPainter &painter, qsizetype spoke) const
{
    const SectionCounts &section = m_data.sections.at(spoke);
    if (section.isGap() || !m_overlays.isEmpty())
        return;
    const RadarColors colors(palette());
    const QRectF circle = m_chart->mapRectToScene(m_chart->plotArea());
    const QPointF met = radarPoint(circle, degreesOf(spoke), *section.metShare());

    // Between two gaps there is no shape, so the spoke itself shows the shares.
    const qsizetype count = m_data.sections.size();
    if (m_data.sections.at((spoke + 1) % count).isGap() && m_data.sections.at((spoke + count - 1) % count).isGap()) {
        painter.setPen(QPen(colors.band, 9, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(circle.center(), radarPoint(circle, degreesOf(spoke), *section.bandShare()));
        painter.setPen(QPen(colors.solid, 9, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(circle.center(), met);
    }
    paintMarker(painter, met, section.unanswered() > 0, colors);
}

void RadarChart::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    const QColor ink = palette().color(QPalette::Text);
    const QColor muted = toneColor(Tone::Muted, palette());
    const RadarLayout placed = radarLayout();
    frame().paint(*painter, height(), ink);
    paintOverlayMarkers(*painter);

    for (qsizetype spoke = 0; spoke < m_data.sections.size(); ++spoke) {
        const SectionCounts &section = m_data.sections.at(spoke);
        const RadarLayout::SpokeLabel &label = placed.labels.at(spoke);
        paintSpoke(*painter, spoke);
        painter->setPen(section.tally.criticalFlags > 0 ? toneColor(Tone::Critical, palette()) : ink);
        label.name.paint(*painter, label.box, label.alignment);
        painter->setPen(section.isGap() ? muted : ink);
        label.counts.paint(*painter, label.box.adjusted(0, label.name.size().height(), 0, 0), label.alignment);
    }
}

} // namespace caveat
