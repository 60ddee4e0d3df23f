#include "ui/reader/PageLayout.h"

#include <algorithm>

namespace caveat {

namespace {

double usualWidth(QList<QSizeF> sizes)
{
    const auto middle = sizes.begin() + (sizes.size() - 1) / 2;
    std::ranges::nth_element(sizes, middle, {}, &QSizeF::width);
    return middle->width();
}

} // namespace

PageLayout::PageLayout(const QList<QSizeF> &sizes, std::optional<double> zoom, int viewWidth)
{
    if (sizes.isEmpty())
        return;
    const int room = std::max(viewWidth - 2 * gap, 16);
    m_zoom = zoom.value_or(room / usualWidth(sizes) / pixelsPerPoint);
    // A scroll bar counts in `int`, and MuPDF places glyphs in `float`.
    const double longestSide = std::min(1e5, 1e9 / double(sizes.size()));
    int width = viewWidth;
    int y = gap;
    for (const QSizeF &points : sizes) {
        double scale = std::min(m_zoom * pixelsPerPoint, longestSide / std::max(points.width(), points.height()));
        if (!zoom)
            scale = std::min(scale, room / points.width());
        const QSize size = (points * scale).toSize().expandedTo({1, 1});
        m_pages << QRect(QPoint(0, y), size);
        width = std::max(width, size.width() + 2 * gap);
        y += size.height() + gap;
    }
    for (QRect &page : m_pages)
        page.moveLeft((width - page.width()) / 2);
    m_size = {width, y};
}

int PageLayout::pageAt(double y) const
{
    const auto below =
        std::ranges::upper_bound(m_pages, y + gap / 2.0, {}, [](const QRect &page) { return double(page.top()); });
    return std::max(int(below - m_pages.begin()) - 1, 0);
}

PagePoint PageLayout::pagePointAt(QPointF point) const
{
    const int index = pageAt(point.y());
    const QRect rect = page(index);
    return {index, {(point.x() - rect.x()) / rect.width(), (point.y() - rect.y()) / rect.height()}};
}

QPointF PageLayout::pointOf(const PagePoint &point) const
{
    return rectOf({point.pageIndex, QRectF(point.point, QSizeF(0, 0))}).topLeft();
}

QRectF PageLayout::rectOf(const PageBox &box) const
{
    if (box.pageIndex < 0 || box.pageIndex >= pageCount())
        return {};
    const QRect rect = page(box.pageIndex);
    return {rect.x() + box.rect.x() * rect.width(), rect.y() + box.rect.y() * rect.height(),
            box.rect.width() * rect.width(), box.rect.height() * rect.height()};
}

QRectF PageLayout::boundsOf(const QList<PageBox> &boxes) const
{
    QRectF bounds;
    for (const PageBox &box : boxes)
        bounds |= rectOf(box);
    return bounds;
}

} // namespace caveat
