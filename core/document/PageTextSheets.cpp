#include "core/document/PageTextSheets.h"

#include "core/document/pdf/Furniture.h"
#include "core/document/pdf/Lines.h"
#include "core/document/pdf/Rows.h"

#include <QTransform>

#include <algorithm>

namespace caveat {

namespace {

/// From the points of a sheet to fractions of its page.
QTransform toPage(const pdf::Sheet &sheet)
{
    QTransform transform = QTransform::fromScale(1.0 / sheet.width, 1.0 / sheet.height);
    for (int turn = 0; turn < sheet.quarterTurns; ++turn)
        transform *= QTransform(0, -1, 1, 0, 0, 1);
    return transform;
}

QRectF extentOf(const pdf::Line &line)
{
    return {QPointF(line.left, line.top()), QPointF(line.right, line.bottom())};
}

bool continuesParagraph(const pdf::Line &above, const pdf::Line &line)
{
    const float pitch = (line.baseline - above.baseline) / line.type.size;
    return line.type.sameSize(above.type) && pitch > 0.5F && pitch < 1.7F && line.left < above.right
           && line.right > above.left;
}

void appendSheet(PageText &page, const pdf::Sheet &sheet)
{
    const QTransform transform = toPage(sheet);
    const bool upright = sheet.quarterTurns % 2 == 0;
    for (auto first = sheet.lines.begin(); first != sheet.lines.end();) {
        auto end = std::next(first);
        QRectF paragraph = extentOf(*first);
        for (; end != sheet.lines.end() && continuesParagraph(*std::prev(end), *end); ++end)
            paragraph |= extentOf(*end);
        for (; first != end; ++first) {
            const int begin = int(page.characters.size());
            page.lines << PageText::Line{.box = transform.mapRect(extentOf(*first)),
                                         .paragraph = transform.mapRect(paragraph),
                                         .begin = begin,
                                         .end = begin + int(first->text.size()),
                                         .upright = upright};
            page.characters += first->text + u'\n';
            for (const float edge : first->edges) {
                const QPointF point = transform.map(QPointF(edge, 0));
                page.edges << float(upright ? point.x() : point.y());
            }
        }
    }
}

} // namespace

PageText pageTextOf(const pdf::Sheets &sheets)
{
    PageText page;
    for (const pdf::Sheet &sheet : sheets)
        appendSheet(page, sheet);
    page.characters.squeeze();
    page.edges.squeeze();
    page.lines.squeeze();
    return page;
}

void markFurniture(PageTexts &pages, pdf::Sheets sheets)
{
    pdf::takeLineNumbers(sheets);
    std::ranges::for_each(sheets, pdf::joinRows);
    pdf::takeFurniture(sheets);

    // Furniture is whatever lies in none of the rows that are left.
    for (PageText &page : pages) {
        for (PageText::Line &line : page.lines)
            line.furniture = true;
    }
    for (const pdf::Sheet &sheet : sheets) {
        const QTransform transform = toPage(sheet);
        for (const pdf::Line &row : sheet.lines) {
            const double inset = 0.3 * row.type.size;
            const QRectF middle = transform.mapRect(extentOf(row).adjusted(0, inset, 0, -inset));
            for (PageText::Line &line : pages[sheet.pageIndex].lines) {
                if (line.box.intersects(middle)) {
                    line.furniture = false;
                    line.number = row.number;
                }
            }
        }
    }
}

} // namespace caveat
