#include "core/report/Report.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QPainter>

#include <algorithm>

namespace caveat::report {

bool Table::hasHeader() const
{
    return std::ranges::any_of(columns, [](const Column &column) { return !column.title.isEmpty(); });
}

double Table::widthOf(qsizetype column) const
{
    double total = 0;
    for (const Column &each : columns)
        total += each.share;
    return columns.at(column).share / total;
}

void Figure::paint(QPainter &painter, const QRectF &target) const
{
    // Playing moves a cursor that copies share, and scales by the ratio of the two resolutions.
    QPicture own;
    own.setData(picture.data(), picture.size());
    const qreal scale = target.width() / size.width();
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(scale * own.logicalDpiX() / painter.device()->logicalDpiX(),
                  scale * own.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, own);
    painter.restore();
}

Ink inkOf(Severity severity)
{
    return std::array{Ink::Minor, Ink::Major, Ink::Critical}.at(static_cast<size_t>(severity));
}

Run strong(const QString &text, Ink ink)
{
    return {.text = text, .ink = ink, .bold = true};
}

Paragraph plain(const QString &text, TextSize size)
{
    return {{{text}}, size};
}

Paragraph aside(const QString &text)
{
    return {{{text, Ink::Muted}}, TextSize::Small};
}

Paragraph labelled(const QString &label, const QString &text, TextSize size)
{
    return {{strong(Tr::tr("%1: ").arg(label)), {text}}, size};
}

Text textOf(const Quotation &quotation)
{
    Text text{{.text = Tr::tr("“%1”").arg(quotation.text), .italic = true}};
    if (!quotation.place.isEmpty())
        text << Run{u" (%1)"_s.arg(quotation.place).replace(". "_L1, u".\u00a0"_s), Ink::Muted};
    return text;
}

Text textOf(const Passage &passage)
{
    const auto *paragraph = std::get_if<Paragraph>(&passage);
    return paragraph ? paragraph->text : textOf(std::get<Quotation>(passage));
}

} // namespace caveat::report
