#pragma once

#include "ui/reader/Highlights.h"
#include "ui/reader/PageLayout.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

#include <array>

namespace caveat {

class MarkedScrollBar;
class PageLoader;
struct Tile;

/// Shows the pages with their highlights, and scrolls and zooms them.
class PageView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    enum class Layer { Hits, CurrentHit, Marks, Selection };

    explicit PageView(PageLoader &loader);

    void setPages(const QList<QSizeF> &sizes);
    /// In place of pages.
    void setMessage(const QString &message);
    void setHighlights(Layer layer, QList<Highlight> highlights);
    const QList<Highlight> &highlights(Layer layer) const { return m_layers.at(size_t(layer)); }

    int pageCount() const { return m_layout.pageCount(); }
    int currentPageIndex() const;
    void goToPage(int index);
    /// What is at the middle of the top edge.
    PagePoint place() const;
    void goTo(const PagePoint &place);
    /// Scrolls only if the boxes are not well in view.
    void reveal(const QList<PageBox> &boxes);
    void emphasise(const QList<PageBox> &boxes);

    double zoom() const { return m_layout.zoom(); }
    bool fitsWidth() const { return !m_zoom; }
    /// No zoom means fit to width. What is at `fixed` in the viewport stays there.
    void setZoom(std::optional<double> zoom, std::optional<QPointF> fixed = {});
    void zoomIn();
    void zoomOut();

    /// These two convert from and to the viewport. There must be pages.
    PagePoint pagePointAt(QPointF point) const { return m_layout.pagePointAt(point + scrolled()); }
    QRectF rectOf(const PageBox &box) const { return m_layout.rectOf(box).translated(-scrolled()); }

signals:
    /// It was scrolled, zoomed or resized, or has other pages.
    void moved();

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QPoint scrolled() const;
    void layOut(const PagePoint &anchor, QPointF at);
    void scrollTo(const PagePoint &anchor, QPointF at);
    void refresh();
    void updateTicks();
    QList<Tile> tilesIn(const QRect &area) const;
    QList<QRectF> visibleRects(const QList<PageBox> &boxes) const;

    PageLoader &m_loader;
    MarkedScrollBar *m_scrollBar;
    QList<QSizeF> m_sizes;
    std::optional<double> m_zoom;
    PageLayout m_layout;
    QString m_message;
    std::array<QList<Highlight>, 4> m_layers;
    QList<PageBox> m_toReveal; ///< once the view is shown and has its size
    QList<PageBox> m_emphasised;
    QVariantAnimation m_emphasis;
    bool m_layingOut = false;
};

} // namespace caveat
