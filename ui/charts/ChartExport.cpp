#include "ui/charts/ChartExport.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/common/Dialogs.h"

#include <QBuffer>
#include <QDir>
#include <QGraphicsView>
#include <QSvgGenerator>

namespace caveat {
namespace {

/// A chart that was never shown has not heard of its size, and would draw only its title and legend.
void layOutChart(QWidget &chart)
{
    if (!chart.isVisible())
        chart.grab(QRect(0, 0, 1, 1)); // delivers the pending resize events
    // Laying out the axes asks for a second pass.
    for (int pass = 0; pass < 2; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

QByteArray chartPng(QWidget &chart)
{
    QBuffer buffer;
    chartImage(chart).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

void paintChart(QWidget &chart, QPainter &painter, const QRectF &target)
{
    layOutChart(chart);
    if (chart.size().isEmpty())
        return;
    const qreal scale = std::min(target.width() / chart.width(), target.height() / chart.height());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-QRectF(chart.rect()).center());
    if (auto *view = qobject_cast<QGraphicsView *>(&chart))
        view->render(&painter, chart.rect(), view->viewport()->rect());
    else
        chart.render(&painter, {}, {}, QWidget::DrawChildren);
    painter.restore();
}

QImage chartImage(QWidget &chart, qreal scale)
{
    layOutChart(chart);
    QImage image(chart.size() * scale, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(chart.palette().color(QPalette::Base));
    {
        QPainter painter(&image);
        paintChart(chart, painter, image.rect());
    }
    // Set after painting, or fonts would be scaled twice.
    image.setDotsPerMeterX(qRound(image.dotsPerMeterX() * scale));
    image.setDotsPerMeterY(qRound(image.dotsPerMeterY() * scale));
    return image;
}

QByteArray chartSvg(QWidget &chart)
{
    layOutChart(chart);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(chart.logicalDpiY());
    svg.setSize(chart.size());
    svg.setViewBox(chart.rect());
    // Before Qt 6.5 the generator writes the title as it comes.
    const QString title = chart.accessibleName();
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? title.toHtmlEscaped() : title);
    svg.setDescription(u""_s);

    QPainter painter(&svg);
    painter.fillRect(chart.rect(), chart.palette().color(QPalette::Base));
    paintChart(chart, painter, chart.rect());
    painter.end();
    // A viewer that lacks the font, or Qt's alias for it, would fall back on a serif one.
    const QByteArray family = "font-family=\"" + chart.font().family().toUtf8();
    return QByteArray(buffer.data()).replace(family + '"', family + ", sans-serif\"");
}

Expected<> writeChart(QWidget &chart, const QString &path)
{
    if (path.endsWith(".png"_L1, Qt::CaseInsensitive))
        return writeFile(path, chartPng(chart));
    if (path.endsWith(".svg"_L1, Qt::CaseInsensitive))
        return writeFile(path, chartSvg(chart));
    return failure(
        Tr::tr("%1 was not saved: the name of a chart must end in .png or .svg.").arg(QDir::toNativeSeparators(path)));
}

Expected<QString> saveChart(QWidget &chart, Dialogs &dialogs, QWidget *parent, const QString &suggestedName)
{
    QString path = dialogs.saveFile(parent, Tr::tr("Save the chart"), suggestedName,
                                    Tr::tr("PNG picture (*.png);;SVG drawing (*.svg)"));
    if (path.isEmpty())
        return path;
    return writeChart(chart, path).map([&path] { return path; });
}

} // namespace caveat
