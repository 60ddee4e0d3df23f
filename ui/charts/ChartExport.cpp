#include "ui/charts/ChartExport.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/common/Dialogs.h"

#include <QBuffer>
#include <QDir>
#include <QGraphicsView>
#include <QPdfWriter>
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

Expected<> writePng(const QImage &image, const QString &path)
{
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        return failure(Tr::tr("%1 was not saved: the chart is too large for a picture. Save it as SVG or PDF.")
                           .arg(QDir::toNativeSeparators(path)));
    return writeFile(path, buffer.data());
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

QByteArray chartPdf(QWidget &chart)
{
    layOutChart(chart);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(chart.accessibleName());
    pdf.setResolution(chart.logicalDpiY());
    pdf.setPageSize(QPageSize(QSizeF(chart.size()) / chart.logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});

    QPainter painter(&pdf);
    painter.fillRect(chart.rect(), chart.palette().color(QPalette::Base));
    paintChart(chart, painter, chart.rect());
    painter.end();
    return buffer.data();
}

std::function<Expected<>()> chartWriter(QWidget &chart, const QString &path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "png"_L1) {
        // Qt paints no image with a side over 32,767 pixels.
        const qreal scale = std::min(3.0, 32'000.0 / std::max({chart.width(), chart.height(), 1}));
        return [path, image = scale < 1 ? QImage() : chartImage(chart, scale)] { return writePng(image, path); };
    }
    if (format == "svg"_L1 || format == "pdf"_L1)
        return
            [path, bytes = format == "svg"_L1 ? chartSvg(chart) : chartPdf(chart)] { return writeFile(path, bytes); };
    return [path] {
        return failure(Tr::tr("%1 was not saved: the name of a chart must end in .png, .svg or .pdf.")
                           .arg(QDir::toNativeSeparators(path)));
    };
}

Expected<> writeChart(QWidget &chart, const QString &path)
{
    return chartWriter(chart, path)();
}

QString askForChartPath(Dialogs &dialogs, QWidget *parent, const QString &suggestedName)
{
    return dialogs.saveFile(parent, Tr::tr("Save the chart"), suggestedName,
                            Tr::tr("PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)"));
}

Expected<QString> saveChart(QWidget &chart, Dialogs &dialogs, QWidget *parent, const QString &suggestedName)
{
    QString path = askForChartPath(dialogs, parent, suggestedName);
    if (path.isEmpty())
        return path;
    return writeChart(chart, path).map([&path] { return path; });
}

} // namespace caveat
