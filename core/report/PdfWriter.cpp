#include "core/report/PdfWriter.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/Style.h"
#include "core/report/Typesetting.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace caveat::report {
namespace {

constexpr qreal footerHeight = 26 * unitsPerPoint;

void paintLines(QPainter &painter, const Lines &lines, qreal y)
{
    for (const Line &line : lines) {
        y += line.spaceAbove;
        if (line.quoted)
            painter.fillRect(QRectF(line.x - 70, y, 14, line.height + 1), QColor(0xc9, 0xce, 0xd6));
        // By the baseline, so that a symbol from another font does not move the line.
        const QTextLine text = line.paragraph->lineAt(line.index);
        text.draw(&painter, {line.x, y + 0.76 * line.height - text.ascent()});
        y += line.height;
    }
}

void paintBand(QPainter &painter, const Band &band, const QRectF &rect)
{
    if (band.fill.isValid())
        painter.fillRect(rect, band.fill);
    if (band.stripe.isValid())
        painter.fillRect(QRectF(rect.topLeft(), QSizeF(30, rect.height())), band.stripe);
    if (band.ruleBelow.isValid())
        painter.fillRect(QRectF(rect.left(), rect.bottom() - 5, rect.width(), 5), band.ruleBelow);
    for (const Lines &lines : band.columns)
        paintLines(painter, lines, rect.top() + band.padding);
    for (const PlacedFigure &placed : band.figures)
        placed.figure->paint(painter, placed.rect.translated(rect.topLeft()));
}

void paintFooter(QPainter &painter, const QRectF &page, const QString &title, const QString &number)
{
    painter.setFont(paperFont(75));
    painter.setPen(colorOf(Ink::Muted));
    const QFontMetricsF metrics(painter.font());
    const qreal room = page.width() - metrics.horizontalAdvance(number) - 20 * unitsPerPoint;
    painter.drawText(page, Qt::AlignLeft | Qt::AlignBottom,
                     metrics.elidedText(title.simplified(), Qt::ElideRight, room));
    painter.drawText(page, Qt::AlignRight | Qt::AlignBottom, number);
}

} // namespace

QByteArray toPdf(const Report &report, const QPageSize &pageSize)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(report.title);
    writer.setCreator(u"Caveat"_s);
    writer.setResolution(72 * unitsPerPoint);
    writer.setPageLayout(
        QPageLayout(pageSize, QPageLayout::Portrait, textMargins - QMarginsF(0, 0, 0, footerHeight / unitsPerPoint)));

    const QRectF page(0, 0, writer.width(), writer.height());
    const QSizeF area(page.width(), page.height() - footerHeight);
    const QList<QList<Band>> pages = paginate(typeset(report.blocks, area), area.height());
    QPainter painter(&writer);
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (index > 0)
            writer.newPage();
        QRectF rect(0, 0, page.width(), 0);
        for (const Band &band : pages.at(index)) {
            rect = QRectF(0, rect.bottom() + band.spaceAbove, page.width(), band.height());
            paintBand(painter, band, rect);
        }
        paintFooter(painter, page, report.title, Tr::tr("Page %1 of %2").arg(index + 1).arg(pages.size()));
    }
    painter.end();
    return buffer.data();
}

qreal pagesFilled(const Report &report, const QPageSize &pageSize)
{
    const QSizeF area = pageSize.size(QPageSize::Point).shrunkBy(textMargins) * unitsPerPoint;
    qreal height = 0;
    for (const Band &band : typeset(report.blocks, area))
        height += band.spaceAbove + band.height();
    return height / area.height();
}

} // namespace caveat::report
