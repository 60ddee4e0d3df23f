#include "ui/reports/Printing.h"

#include "core/base/Tr.h"
#include "core/document/Pages.h"

#include <QPainter>
#include <QPrinter>

namespace caveat {

Expected<> printPdf(const QByteArray &pdf, QPrinter &printer)
{
    constexpr double pixelsPerPoint = 300.0 / 72;
    Expected<Pages> pages = Pages::open({.name = printer.docName(), .bytes = pdf});
    if (!pages)
        return failure(pages.error());
    const auto count = static_cast<int>(pages->sizes().size());
    const QPageRanges wanted = printer.pageRanges();
    if (wanted.firstPage() > count)
        return failure(Tr::tr("Nothing was printed: the report ends on page %1.").arg(count));

    // The pages have margins of their own.
    printer.setFullPage(true);
    const Error refusal{Tr::tr("The printer did not take the report.")};
    QPainter painter;
    for (int index = 0; index < count; ++index) {
        if (!wanted.isEmpty() && !wanted.contains(index + 1))
            continue;
        const QSize size = (pages->sizes().at(index) * pixelsPerPoint).toSize();
        const Expected<QImage> image = pages->render({index, size, QRect(QPoint(), size)});
        if (!image)
            return failure(image.error());
        if (!(painter.isActive() ? printer.newPage() : painter.begin(&printer)))
            return failure(refusal);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(QRect(QPoint(), size.scaled(painter.viewport().size(), Qt::KeepAspectRatio)), *image);
    }
    return painter.end() ? Expected<>() : failure(refusal);
}

} // namespace caveat
