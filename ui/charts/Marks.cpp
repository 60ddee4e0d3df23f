#include "ui/charts/Marks.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>

namespace caveat {
namespace {

constexpr qreal printMargin = 12;

/// Within the square from -1 to 1.
QPainterPath signOf(FigureMark mark)
{
    QPainterPath path;
    const auto line = [&path](const QPolygonF &points) { path.addPolygon(points); };
    switch (mark) {
    case FigureMark::Met:
        line({{-0.9, 0.1}, {-0.3, 0.7}, {0.9, -0.7}});
        break;
    case FigureMark::Partial:
        path.moveTo(-1, 0.25);
        path.cubicTo(-0.4, -1.2, 0.4, 1.2, 1, -0.25);
        break;
    case FigureMark::Unknown:
        path.moveTo(-0.6, -0.55);
        path.cubicTo(-0.55, -1.3, 0.75, -1.3, 0.62, -0.5);
        path.cubicTo(0.55, -0.1, 0, -0.15, 0, 0.35);
        line({{0, 1.02}, {0, 1.08}});
        break;
    case FigureMark::Unmet:
    case FigureMark::Critical:
        line({{-0.8, -0.8}, {0.8, 0.8}});
        line({{-0.8, 0.8}, {0.8, -0.8}});
        break;
    case FigureMark::Major:
        line({{0, -0.8}, {0.9, 0.8}, {-0.9, 0.8}, {0, -0.8}});
        break;
    case FigureMark::Minor:
        path.addEllipse({0, 0}, 0.6, 0.6);
        break;
    case FigureMark::Excluded:
        line({{-0.7, 0}, {0.7, 0}});
        break;
    case FigureMark::Unanswered:
        break;
    }
    return path;
}

} // namespace

QColor markColor(FigureMark mark)
{
    static constexpr std::array<QRgb, 9> colors{0x009e73, 0xe69f00, 0xf0e442, 0xa83200, 0xa83200,
                                                0xe69f00, 0xf0e442, 0xffffff, 0xffffff};
    return QColor::fromRgb(colors.at(static_cast<size_t>(mark)));
}

QColor markInk(FigureMark mark)
{
    if (mark >= FigureMark::Excluded)
        return QColor::fromRgb(PrintFigure::faintInk);
    return qGray(markColor(mark).rgb()) < 128 ? QColor(Qt::white) : QColor::fromRgb(PrintFigure::ink);
}

void paintMarkSign(QPainter &painter, FigureMark mark, QPointF centre, qreal radius)
{
    const QPainterPath path =
        (QTransform::fromScale(radius, radius) * QTransform::fromTranslate(centre.x(), centre.y())).map(signOf(mark));
    painter.strokePath(path, QPen(markInk(mark), radius * (mark == FigureMark::Excluded ? 0.25 : 0.42), Qt::SolidLine,
                                  Qt::RoundCap, Qt::RoundJoin));
}

void paintLight(QPainter &painter, FigureMark mark, QPointF centre, qreal radius)
{
    QPainterPath disc;
    disc.addEllipse(centre, radius, radius);
    if (mark == FigureMark::Unanswered) {
        painter.strokePath(disc, QPen(markInk(mark), 1, Qt::DotLine));
    } else if (mark != FigureMark::Excluded) {
        painter.fillPath(disc, markColor(mark));
        painter.strokePath(disc, QPen(markColor(mark).darker(135), 0.8));
    }
    paintMarkSign(painter, mark, centre, radius * 0.52);
}

PrintFigure::PrintFigure(const QString &title, QString caption) : m_caption(std::move(caption))
{
    setAccessibleName(title);
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    setPalette(paper);
    setFont(chartFont(font()));
}

void PrintFigure::frameBody(QSizeF body, const QList<LegendEntry> &legend)
{
    // ChartFrame has margins of its own inside ours.
    const qreal frameWidth = std::max(body.width(), fontMetrics().height() * 30.0) + 16;
    m_frame.emplace(accessibleName(), legend, font(), frameWidth);
    m_captionText.emplace(m_caption, chartFont(font(), 0.92), frameWidth - 16);
    setFixedSize(qCeil(frameWidth + 2 * printMargin),
                 qCeil(m_frame->height() + body.height() + m_captionText->size().height() + 2 * printMargin + 8));
}

void PrintFigure::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(printMargin, printMargin);
    const qreal frameHeight = height() - 2 * printMargin - m_captionText->size().height();
    m_frame->paint(painter, frameHeight, QColor::fromRgb(ink));
    const QRectF inside = m_frame->inside(frameHeight);
    painter.setPen(QColor::fromRgb(faintInk));
    m_captionText->paint(painter, {inside.left(), frameHeight - 2, inside.width(), 0});
    painter.translate(inside.topLeft());
    paintBody(painter, QRectF(event->rect()).translated(-inside.topLeft() - QPointF(printMargin, printMargin)));
}

} // namespace caveat
