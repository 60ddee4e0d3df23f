#pragma once

#include "core/document/PageText.h"

#include <QRect>

namespace caveat {

/// Where the pages lie, one below another, in the pixels of a widget.
class PageLayout
{
public:
    /// At 100% an inch of paper is 96 pixels, as in a browser.
    static constexpr double pixelsPerPoint = 96.0 / 72;
    static constexpr int gap = 8;

    PageLayout() = default;
    /// `sizes` are in points. With no zoom, the usual page fills the width and wider ones shrink to it.
    PageLayout(const QList<QSizeF> &sizes, std::optional<double> zoom, int viewWidth);

    double zoom() const { return m_zoom; }
    QSize size() const { return m_size; }
    int pageCount() const { return int(m_pages.size()); }
    QRect page(int index) const { return m_pages[index]; }
    /// The nearest page. There must be one.
    int pageAt(double y) const;

    PagePoint pagePointAt(QPointF point) const;
    QPointF pointOf(const PagePoint &point) const;
    /// Null on a page that the document does not have.
    QRectF rectOf(const PageBox &box) const;
    QRectF boundsOf(const QList<PageBox> &boxes) const;

private:
    QList<QRect> m_pages;
    QSize m_size{0, 0};
    double m_zoom = 1;
};

} // namespace caveat
