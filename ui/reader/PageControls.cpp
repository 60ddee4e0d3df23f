#include "ui/reader/PageControls.h"

#include "core/base/Literals.h"
#include "ui/reader/Controls.h"
#include "ui/reader/PageView.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QShortcut>

namespace caveat {

namespace {

QString zoomText(double zoom)
{
    return PageControls::tr("%1%").arg(qRound(zoom * 100));
}

} // namespace

PageControls::PageControls(PageView &view)
    : m_view(view),
      m_page(new ReaderField(tr("Page number"), "pageNumber")),
      m_pageCount(new QLabel),
      m_zoom(new QToolButton)
{
    m_page->setAlignment(Qt::AlignCenter);
    m_page->setMaxLength(5);
    m_page->setFixedWidth(fontMetrics().horizontalAdvance(u"0000"_s) + 10);
    m_page->setToolTip(tr("Go to a page"));
    m_pageCount->setObjectName("pageCount"_L1);
    m_zoom->setObjectName("zoom"_L1);
    m_zoom->setAccessibleName(tr("Zoom"));
    m_zoom->setAutoRaise(true);
    m_zoom->setFocusPolicy(Qt::TabFocus);
    m_zoom->setPopupMode(QToolButton::InstantPopup);
    m_zoom->setMenu(makeZoomMenu());
    m_zoom->setFixedWidth(fontMetrics().horizontalAdvance(zoomText(8)) + 24);
    auto *zoomOut = new SymbolButton(SymbolButton::Symbol::Minus, tr("Zoom out (Ctrl+−)"), "zoomOut");
    auto *zoomIn = new SymbolButton(SymbolButton::Symbol::Plus, tr("Zoom in (Ctrl++)"), "zoomIn");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_page);
    m_pageCount->setContentsMargins(4, 0, 8, 0);
    row->addWidget(m_pageCount);
    row->addWidget(zoomOut);
    row->addWidget(m_zoom);
    row->addWidget(zoomIn);

    connect(zoomOut, &QToolButton::clicked, &view, &PageView::zoomOut);
    connect(zoomIn, &QToolButton::clicked, &view, &PageView::zoomIn);
    const auto addShortcut = [this](const QList<QKeySequence> &keys, auto action) {
        auto *shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, &m_view, action);
    };
    addShortcut({Qt::CTRL | Qt::Key_Minus}, &PageView::zoomOut);
    addShortcut({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, &PageView::zoomIn);
    addShortcut({Qt::CTRL | Qt::Key_0}, [this] { m_view.setZoom(std::nullopt); });

    const auto leaveField = [this] {
        m_page->setModified(false);
        m_view.setFocus();
        showState();
    };
    connect(m_page, &ReaderField::entered, this, [this, leaveField] {
        if (const int page = m_page->text().toInt(); page > 0)
            m_view.goToPage(page - 1);
        leaveField();
    });
    connect(m_page, &ReaderField::escaped, this, leaveField);
    connect(m_page, &ReaderField::editingFinished, this, &PageControls::showState);
    connect(&view, &PageView::moved, this, &PageControls::showState);
    showState();
}

void PageControls::setPagesNumbered(bool numbered)
{
    m_page->setVisible(numbered);
    m_pageCount->setVisible(numbered);
}

QMenu *PageControls::makeZoomMenu()
{
    auto *menu = new QMenu(this);
    QAction *fit = menu->addAction(tr("Fit to width\tCtrl+0"), this, [this] { m_view.setZoom(std::nullopt); });
    fit->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, fit, [this, fit] { fit->setChecked(m_view.fitsWidth()); });
    menu->addSeparator();
    for (const double zoom : {0.5, 1.0, 1.5, 2.0, 4.0})
        menu->addAction(zoomText(zoom), this, [this, zoom] { m_view.setZoom(zoom); });
    return menu;
}

void PageControls::showState()
{
    const bool hasPages = m_view.pageCount() > 0;
    setEnabled(hasPages);
    if (!m_page->hasFocus() || !m_page->isModified())
        m_page->setText(hasPages ? QString::number(m_view.currentPageIndex() + 1) : QString());
    m_pageCount->setText(hasPages ? tr("of %1").arg(m_view.pageCount()) : QString());
    m_zoom->setText(zoomText(m_view.zoom()));
}

} // namespace caveat
