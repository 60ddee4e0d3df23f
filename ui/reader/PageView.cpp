#include "ui/reader/PageView.h"

#include "core/base/Literals.h"
#include "ui/common/Theme.h"
#include "ui/reader/MarkedScrollBar.h"
#include "ui/reader/PageLoader.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>

namespace caveat {

namespace {

constexpr std::array zoomSteps{0.25, 0.33, 0.5, 0.67, 0.8, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};
constexpr int scrollStep = 40;

/// `page` is where the whole page lies in the viewport.
void paintTile(QPainter &painter, const TileCache &cache, const Tile &tile, const QRect &page)
{
    // On whole device pixels, or text would blur at a scale such as 150%.
    const double ratio = painter.device()->devicePixelRatio();
    const QPointF origin = QPointF((QPointF(page.topLeft()) * ratio).toPoint()) / ratio;
    const auto placed = [&](const Tile &part) {
        const double x = double(tile.pageSize.width()) / part.pageSize.width() / ratio;
        const double y = double(tile.pageSize.height()) / part.pageSize.height() / ratio;
        return QTransform::fromScale(x, y).mapRect(QRectF(part.area)).translated(origin);
    };
    const TileCache::Entry *exact = cache.find(tile);
    if (exact && exact->image) {
        painter.drawImage(placed(tile), *exact->image);
        return;
    }
    painter.save();
    painter.setClipRect(placed(tile));
    painter.fillRect(page, Qt::white);
    if (exact) {
        painter.setPen(Qt::darkGray);
        painter.drawText(page, Qt::AlignCenter | Qt::TextWordWrap, exact->image.error().message);
    } else {
        for (const TileCache::Entry &older : cache.entries()) {
            if (older.tile.pageIndex == tile.pageIndex && older.tile.pageSize != tile.pageSize && older.image)
                painter.drawImage(placed(older.tile), *older.image);
        }
    }
    painter.restore();
}

} // namespace

PageView::PageView(PageLoader &loader) : m_loader(loader), m_scrollBar(new MarkedScrollBar)
{
    setObjectName("pageView"_L1);
    setAccessibleName(tr("The paper"));
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setVerticalScrollBar(m_scrollBar);
    // If it came and went, the width to fit would change with it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scrollBar->setSingleStep(scrollStep);
    m_scrollBar->setRange(0, 0);
    horizontalScrollBar()->setSingleStep(scrollStep);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    m_emphasis.setDuration(1400);
    m_emphasis.setStartValue(1.0);
    m_emphasis.setEndValue(0.0);
    m_emphasis.setEasingCurve(QEasingCurve::InCubic);
    connect(&m_emphasis, &QVariantAnimation::valueChanged, this, [this] {
        viewport()->update(m_layout.boundsOf(m_emphasised).translated(-scrolled()).toRect().adjusted(-24, -24, 24, 24));
    });
    connect(&loader, &PageLoader::tileRendered, viewport(), qOverload<>(&QWidget::update));
}

void PageView::setPages(const QList<QSizeF> &sizes)
{
    m_sizes = sizes;
    m_message.clear();
    m_layers = {};
    m_toReveal.clear();
    m_emphasised.clear();
    layOut({0, {0.5, -1}}, {viewport()->width() / 2.0, 0});
}

void PageView::setMessage(const QString &message)
{
    setPages({});
    m_message = message;
}

void PageView::setHighlights(Layer layer, QList<Highlight> highlights)
{
    highlights.removeIf([](const Highlight &highlight) { return highlight.boxes.isEmpty(); });
    if (!std::ranges::is_sorted(highlights, {}, &Highlight::ink))
        std::ranges::sort(highlights, {}, &Highlight::ink);
    m_layers.at(size_t(layer)) = std::move(highlights);
    if (layer != Layer::Selection)
        updateTicks();
    viewport()->update();
}

int PageView::currentPageIndex() const
{
    if (m_sizes.isEmpty())
        return 0;
    // The last page may be too short ever to reach the top.
    if (m_scrollBar->value() == m_scrollBar->maximum() && m_scrollBar->value() > 0)
        return pageCount() - 1;
    const int top = m_layout.pageAt(scrolled().y() + PageLayout::gap);
    return m_layout.pageAt(scrolled().y() + std::min(viewport()->height(), m_layout.page(top).height()) / 2.0);
}

void PageView::goToPage(int index)
{
    if (!m_sizes.isEmpty())
        m_scrollBar->setValue(m_layout.page(std::clamp(index, 0, pageCount() - 1)).top() - PageLayout::gap);
}

PagePoint PageView::place() const
{
    return m_sizes.isEmpty() ? PagePoint{} : pagePointAt({viewport()->width() / 2.0, 0});
}

void PageView::goTo(const PagePoint &place)
{
    scrollTo(place, {viewport()->width() / 2.0, 0});
}

void PageView::reveal(const QList<PageBox> &boxes)
{
    m_toReveal = isVisible() ? QList<PageBox>() : boxes;
    QRectF bounds = m_layout.boundsOf(boxes);
    if (bounds.isNull())
        return;
    const QRectF view(scrolled(), viewport()->size());
    const double margin = std::min(32.0, view.height() / 8);
    const bool tooTall = bounds.height() > view.height() - 2 * margin;
    const QRectF start = m_layout.rectOf(boxes.first());
    if (tooTall)
        bounds = start;
    if (bounds.top() < view.top() + margin || bounds.bottom() > view.bottom() - margin)
        m_scrollBar->setValue(qRound(bounds.top() - std::max(margin, (view.height() - bounds.height()) / 3)));
    if (bounds.width() > view.width())
        horizontalScrollBar()->setValue(qRound(start.left() - margin));
    else if (bounds.left() < view.left() || bounds.right() > view.right())
        horizontalScrollBar()->setValue(qRound(bounds.center().x() - view.width() / 2));
}

void PageView::emphasise(const QList<PageBox> &boxes)
{
    m_emphasised = boxes;
    m_emphasis.stop();
    m_emphasis.start();
    viewport()->update();
}

void PageView::setZoom(std::optional<double> zoom, std::optional<QPointF> fixed)
{
    if (m_sizes.isEmpty())
        return;
    const QPointF at = fixed.value_or(QPointF(viewport()->width() / 2.0, scrolled().y() == 0 ? 0 : height() / 2.0));
    const PagePoint anchor = pagePointAt(at);
    // Fitting an unusual page to the width may have gone past the last step.
    if (zoom)
        zoom = std::clamp(*zoom, std::min(zoomSteps.front(), this->zoom()), std::max(zoomSteps.back(), this->zoom()));
    m_zoom = zoom;
    layOut(anchor, at);
}

void PageView::zoomIn()
{
    const auto *step = std::ranges::upper_bound(zoomSteps, zoom() * 1.05);
    setZoom(step == zoomSteps.end() ? std::max(zoom(), zoomSteps.back()) : *step);
}

void PageView::zoomOut()
{
    const auto *step = std::ranges::lower_bound(zoomSteps, zoom() / 1.05);
    setZoom(step == zoomSteps.begin() ? std::min(zoom(), zoomSteps.front()) : *std::prev(step));
}

bool PageView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            setZoom(zoom() * (1 + gesture->value()), gesture->position());
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void PageView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    const QColor desk = palette().color(QPalette::Window).darker(isDark(palette()) ? 140 : 118);
    painter.fillRect(event->rect(), desk);
    if (m_sizes.isEmpty()) {
        painter.drawText(viewport()->rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    bool complete = true;
    for (const Tile &tile : tilesIn(event->rect().translated(scrolled()))) {
        paintTile(painter, m_loader.tiles(), tile, m_layout.page(tile.pageIndex).translated(-scrolled()));
        complete = complete && m_loader.tiles().isWanted(tile);
    }
    // Moving the window to a screen of another density raises no event of its own.
    if (!complete)
        QMetaObject::invokeMethod(this, &PageView::refresh, Qt::QueuedConnection);
    QList<InkedLines> passages;
    for (const QList<Highlight> &layer : m_layers) {
        for (const Highlight &highlight : layer) {
            if (const QList<QRectF> lines = visibleRects(highlight.boxes); !lines.isEmpty())
                passages << InkedLines{highlight.ink, lines};
        }
    }
    paintHighlights(painter, passages);
    if (m_emphasis.state() == QAbstractAnimation::Running)
        paintEmphasis(painter, visibleRects(m_emphasised), m_emphasis.currentValue().toDouble());
}

void PageView::resizeEvent(QResizeEvent *event)
{
    if (m_layingOut)
        return;
    const QPointF oldMiddle(std::max(event->oldSize().width(), 0) / 2.0, 0);
    const bool atStart = m_sizes.isEmpty() || scrolled().y() == 0;
    PagePoint anchor = m_sizes.isEmpty() ? PagePoint{} : pagePointAt(oldMiddle);
    if (atStart)
        anchor.point.setY(-1);
    layOut(anchor, {viewport()->width() / 2.0, 0});
}

void PageView::showEvent(QShowEvent *event)
{
    QAbstractScrollArea::showEvent(event);
    QMetaObject::invokeMethod(this, [this] { reveal(std::exchange(m_toReveal, {})); }, Qt::QueuedConnection);
}

void PageView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        setZoom(zoom() * std::pow(1.15, event->angleDelta().y() / 120.0), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void PageView::keyPressEvent(QKeyEvent *event)
{
    const bool shift = event->modifiers() & Qt::ShiftModifier;
    const auto scroll = [](QScrollBar *bar, QScrollBar::SliderAction action) { bar->triggerAction(action); };
    switch (event->key()) {
    case Qt::Key_Up:
        return scroll(m_scrollBar, QScrollBar::SliderSingleStepSub);
    case Qt::Key_Down:
        return scroll(m_scrollBar, QScrollBar::SliderSingleStepAdd);
    case Qt::Key_PageUp:
        return scroll(m_scrollBar, QScrollBar::SliderPageStepSub);
    case Qt::Key_PageDown:
        return scroll(m_scrollBar, QScrollBar::SliderPageStepAdd);
    case Qt::Key_Space:
        return scroll(m_scrollBar, shift ? QScrollBar::SliderPageStepSub : QScrollBar::SliderPageStepAdd);
    case Qt::Key_Home:
        return scroll(m_scrollBar, QScrollBar::SliderToMinimum);
    case Qt::Key_End:
        return scroll(m_scrollBar, QScrollBar::SliderToMaximum);
    // Without Shift these two step through the questions.
    case Qt::Key_Left:
        return shift ? scroll(horizontalScrollBar(), QScrollBar::SliderSingleStepSub) : event->ignore();
    case Qt::Key_Right:
        return shift ? scroll(horizontalScrollBar(), QScrollBar::SliderSingleStepAdd) : event->ignore();
    default:
        event->ignore();
    }
}

void PageView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    if (!m_layingOut)
        refresh();
}

QPoint PageView::scrolled() const
{
    return {horizontalScrollBar()->value(), m_scrollBar->value()};
}

void PageView::layOut(const PagePoint &anchor, QPointF at)
{
    {
        const QScopedValueRollback guard(m_layingOut, true);
        m_layout = PageLayout(m_sizes, m_zoom, viewport()->width());
        const bool wide = m_layout.size().width() > viewport()->width();
        setHorizontalScrollBarPolicy(wide ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        const QSize view = viewport()->size();
        horizontalScrollBar()->setRange(0, std::max(m_layout.size().width() - view.width(), 0));
        horizontalScrollBar()->setPageStep(view.width());
        m_scrollBar->setRange(0, std::max(m_layout.size().height() - view.height(), 0));
        m_scrollBar->setPageStep(std::max(view.height() - scrollStep, scrollStep));
        scrollTo(anchor, at);
    }
    updateTicks();
    refresh();
}

void PageView::scrollTo(const PagePoint &anchor, QPointF at)
{
    const QPoint corner = (m_layout.pointOf(anchor) - at).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    m_scrollBar->setValue(corner.y());
}

void PageView::refresh()
{
    const QRect view(scrolled(), viewport()->size());
    QList<Tile> above = tilesIn(view.translated(0, -view.height()));
    std::ranges::reverse(above);
    m_loader.want(tilesIn(view), tilesIn(view.translated(0, view.height())) + above);
    viewport()->update();
    emit moved();
}

void PageView::updateTicks()
{
    QList<MarkedScrollBar::Tick> ticks;
    for (const Layer layer : {Layer::Hits, Layer::CurrentHit, Layer::Marks}) {
        for (const Highlight &highlight : highlights(layer)) {
            if (const QRectF start = m_layout.rectOf(highlight.boxes.first()); !start.isNull())
                ticks << MarkedScrollBar::Tick{highlight.ink, start.top() / m_layout.size().height()};
        }
    }
    m_scrollBar->setTicks(std::move(ticks));
}

QList<Tile> PageView::tilesIn(const QRect &area) const
{
    QList<Tile> tiles;
    if (m_sizes.isEmpty())
        return tiles;
    const double ratio = devicePixelRatio();
    for (int index = m_layout.pageAt(area.top()); index <= m_layout.pageAt(area.bottom()); ++index) {
        const QRect page = m_layout.page(index);
        const QRectF part = (area & page).translated(-page.topLeft());
        if (!part.isEmpty())
            tiles << tilesCovering(index, page.size() * ratio,
                                   QRectF(part.topLeft() * ratio, part.size() * ratio).toAlignedRect());
    }
    return tiles;
}

QList<QRectF> PageView::visibleRects(const QList<PageBox> &boxes) const
{
    const QPoint corner = scrolled();
    const QRectF view = QRectF(corner, viewport()->size()).adjusted(-16, -16, 16, 16);
    QList<QRectF> rects;
    for (const PageBox &box : boxes) {
        if (const QRectF rect = m_layout.rectOf(box); rect.intersects(view))
            rects << rect.translated(-corner);
    }
    return rects;
}

} // namespace caveat
