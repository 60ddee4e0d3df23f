#include "ui/reader/Reader.h"

#include "core/base/Literals.h"
#include "ui/reader/AreaSelector.h"
#include "ui/reader/Controls.h"
#include "ui/reader/PageControls.h"
#include "ui/reader/PageLoader.h"
#include "ui/reader/PageView.h"
#include "ui/reader/SearchBar.h"
#include "ui/reader/SelectionBar.h"
#include "ui/reader/TextSelector.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>

namespace caveat {

namespace {

Ink inkOf(const Mark &mark)
{
    if (mark.quote.text.isEmpty() && mark.kind == MarkKind::Comment)
        return Ink::Area;
    constexpr std::array inks{Ink::Pinned, Ink::PinnedHere, Ink::Suggested, Ink::SuggestedCurrent, Ink::Comment};
    return inks.at(static_cast<size_t>(mark.kind));
}

/// In a paper that we lay out ourselves, a page can end inside a table's row, and so shuffle the row's words. Such a
/// quote is shown by its opening, which the text before it tells from any other.
QList<TextRange> rangesOf(Quote quote, const TextSearch &text)
{
    constexpr qsizetype fewestWords = 2;
    QList<TextRange> ranges = text.locate(quote);
    QStringList words = quote.text.split(u' ');
    while (ranges.isEmpty() && !quote.page && !quote.before.isEmpty() && words.size() > fewestWords) {
        words.resize(std::max(fewestWords, words.size() / 2));
        quote.text = words.join(u' ');
        ranges = text.locate(quote);
    }
    return ranges;
}

/// Its own boxes, or else those of its words if there is `text` to find them in.
QList<PageBox> placeOf(const Quote &quote, const TextSearch *text)
{
    QList<PageBox> boxes = quote.boxes;
    if (boxes.isEmpty() && text) {
        for (const TextRange &range : rangesOf(quote, *text))
            boxes << boxesOf(text->pages(), range);
    }
    return boxes;
}

QList<Highlight> highlightsOf(const QList<Mark> &marks, const TextSearch *text)
{
    QList<Highlight> highlights;
    for (const Mark &mark : marks)
        highlights << Highlight{inkOf(mark), placeOf(mark.quote, text)};
    return highlights;
}

} // namespace

Reader::Reader(QWidget *parent)
    : QWidget(parent),
      m_loader(new PageLoader(this)),
      m_view(new PageView(*m_loader)),
      m_selector(new TextSelector(*m_loader, *m_view)),
      m_areaSelector(new AreaSelector(*m_view)),
      m_selectionBar(new SelectionBar(*m_view)),
      m_searchBar(new SearchBar(*m_loader, *m_view)),
      m_controls(new PageControls(*m_view)),
      m_tools(new QHBoxLayout)
{
    setObjectName("reader"_L1);
    setFocusProxy(m_view);
    auto *search = new SymbolButton(SymbolButton::Symbol::Search, tr("Search the paper (Ctrl+F)"), "search");
    connect(search, &QToolButton::clicked, this, &Reader::startSearch);

    auto *toolRow = new QHBoxLayout;
    toolRow->setContentsMargins(6, 4, 6, 4);
    toolRow->setSpacing(4);
    toolRow->addLayout(m_tools);
    toolRow->addStretch();
    toolRow->addWidget(m_controls);
    toolRow->addWidget(search);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(toolRow);
    column->addWidget(m_searchBar);
    column->addWidget(m_view, 1);

    new QShortcut(Qt::CTRL | Qt::Key_F, this, this, &Reader::startSearch);
    new QShortcut(Qt::Key_F3, this, this, [this] { m_searchBar->step(1); });
    new QShortcut(Qt::SHIFT | Qt::Key_F3, this, this, [this] { m_searchBar->step(-1); });
    m_view->installEventFilter(this);
    // Once more, so that it is the first to see Esc.
    m_view->installEventFilter(m_areaSelector);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connectParts();
}

void Reader::connectParts()
{
    connect(m_loader, &PageLoader::loaded, this, &Reader::showPages);
    connect(m_loader, &PageLoader::failed, this, [this](const QString &message) {
        m_requested = {};
        m_view->setMessage(message);
        emit failed(message);
    });
    connect(m_loader, &PageLoader::tileRendered, this, [this] {
        if (m_loader->tiles().hasAllVisible() && !std::exchange(m_announced, true))
            emit opened();
    });
    connect(m_loader, &PageLoader::searchChanged, this, [this] {
        showMarks();
        showWantedQuote();
    });
    connect(m_selector, &TextSelector::dragStarted, m_selectionBar, &SelectionBar::withdraw);
    connect(m_selector, &TextSelector::changed, this, [this] {
        emit selectionChanged();
        if (hasSelection() && !m_selectionBar->actions().isEmpty())
            m_selectionBar->offer();
        else
            m_selectionBar->withdraw();
    });
    connect(m_areaSelector, &AreaSelector::armedChanged, this, &Reader::markingAreaChanged);
    connect(m_areaSelector, &AreaSelector::selected, this, [this](const PageBox &area) {
        emit areaMarked({.document = m_loader->document(), .page = area.pageIndex + 1, .boxes = {area}});
    });
    connect(m_searchBar, &SearchBar::dismissed, this, &Reader::searchClosed);
    connect(m_searchBar, &SearchBar::leftAt, m_selector, &TextSelector::selectSentenceAt);
    connect(m_view, &QWidget::customContextMenuRequested, this, &Reader::showContextMenu);
}

void Reader::open(const SourceFile &file)
{
    if (!file.hash.isNull() && file.hash == m_requested) {
        if (m_announced)
            QMetaObject::invokeMethod(this, &Reader::opened, Qt::QueuedConnection);
        return;
    }
    leaveDocument();
    m_requested = file.hash;
    m_loader->open(file);
}

void Reader::openInPlace(const SourceFile &file)
{
    const DocumentHash before = m_requested;
    open(file);
    if (m_places.contains(before))
        m_places.insert(file.hash, m_places.take(before));
}

void Reader::clear()
{
    m_marks.clear();
    leaveDocument();
}

void Reader::leaveDocument()
{
    if (m_view->pageCount() > 0)
        m_places[m_loader->document()] = m_view->place();
    m_requested = {};
    m_announced = false;
    m_wantedQuote.reset();
    m_locatingQuote.abandon();
    m_selector->clear();
    m_areaSelector->setArmed(false);
    m_loader->close();
    m_view->setPages({});
}

void Reader::showPages(const QList<QSizeF> &sizes)
{
    m_requested = m_loader->document();
    m_controls->setPagesNumbered(m_loader->isPrinted());
    m_view->setPages(sizes);
    if (const auto place = m_places.constFind(m_requested); place != m_places.cend())
        m_view->goTo(*place);
    showMarks();
    showWantedQuote();
}

void Reader::addToolWidget(QWidget *widget)
{
    m_tools->addWidget(widget);
}

void Reader::addSelectionAction(QAction *action)
{
    m_selectionBar->addAction(action);
}

void Reader::setMarks(const QList<Mark> &marks)
{
    if (std::exchange(m_marks, marks) != marks)
        showMarks();
}

void Reader::showMarks()
{
    m_locatingMarks.abandon();
    QList<Mark> marks = m_marks;
    marks.removeIf([this](const Mark &mark) { return mark.quote.document != m_loader->document(); });
    const auto show = [this](const QList<Highlight> &highlights) {
        m_view->setHighlights(PageView::Layer::Marks, highlights);
    };
    const std::shared_ptr<const TextSearch> text = m_loader->search();
    if (text && std::ranges::any_of(marks, [](const Mark &mark) { return mark.quote.boxes.isEmpty(); }))
        m_locatingMarks.start([marks, text] { return highlightsOf(marks, text.get()); }, show);
    else
        show(highlightsOf(marks, nullptr));
}

void Reader::showQuote(const Quote &quote)
{
    m_locatingQuote.abandon();
    m_wantedQuote = quote;
    showWantedQuote();
}

void Reader::showWantedQuote()
{
    const std::shared_ptr<const TextSearch> text = m_loader->search();
    if (!m_wantedQuote || m_view->pageCount() == 0 || (m_wantedQuote->boxes.isEmpty() && !text))
        return;
    const Quote quote = *std::exchange(m_wantedQuote, std::nullopt);
    if (quote.document != m_loader->document())
        return;
    const auto show = [this, page = quote.page](const QList<PageBox> &boxes) {
        if (boxes.isEmpty() && page)
            m_view->goToPage(*page - 1);
        m_view->reveal(boxes);
        m_view->emphasise(boxes);
    };
    if (quote.boxes.isEmpty())
        m_locatingQuote.start([quote, text] { return placeOf(quote, text.get()); }, show);
    else
        show(quote.boxes);
}

bool Reader::hasSelection() const
{
    return !m_view->highlights(PageView::Layer::Selection).isEmpty();
}

std::optional<Quote> Reader::selection() const
{
    Quote quote = quoteOf(m_loader->texts(), m_selector->range());
    if (quote.text.isEmpty())
        return std::nullopt;
    quote.document = m_loader->document();
    if (!m_loader->isPrinted()) {
        quote.page.reset();
        quote.line.reset();
        quote.boxes.clear();
    }
    return quote;
}

void Reader::clearSelection()
{
    m_selector->clear();
}

void Reader::copySelection() const
{
    QGuiApplication::clipboard()->setText(mendedText(m_loader->texts(), m_selector->range()));
}

void Reader::startSearch()
{
    m_searchBar->open();
}

void Reader::setMarkingArea(bool marking)
{
    if (marking && (m_view->pageCount() == 0 || !m_loader->isPrinted())) {
        emit markingAreaChanged(false);
        return;
    }
    if (marking) {
        clearSelection();
        m_view->setFocus();
    }
    m_areaSelector->setArmed(marking);
}

void Reader::showContextMenu(QPoint at)
{
    auto *menu = new QMenu(this);
    menu->setObjectName("readerMenu"_L1);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (hasSelection()) {
        menu->addActions(m_selectionBar->actions());
        menu->addSeparator();
        menu->addAction(tr("Copy\tCtrl+C"), this, &Reader::copySelection);
        menu->addAction(tr("Search for this"), this,
                        [this] { m_searchBar->open(mendedText(m_loader->texts(), m_selector->range())); });
    } else {
        menu->addAction(tr("Search\tCtrl+F"), this, &Reader::startSearch);
        if (m_view->pageCount() > 0 && m_loader->isPrinted())
            menu->addAction(tr("Mark a figure to comment on"), this, [this] { setMarkingArea(true); });
        menu->addAction(tr("Fit to width\tCtrl+0"), this, [this] { m_view->setZoom(std::nullopt); });
    }
    menu->popup(m_view->viewport()->mapToGlobal(at));
}

/// The pages claim Copy and Esc only when there is something for them to do.
bool Reader::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const bool copy = key->matches(QKeySequence::Copy) && hasSelection();
    const bool escape = key->key() == Qt::Key_Escape && (hasSelection() || m_searchBar->isVisible());
    if (!copy && !escape)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (copy)
        copySelection();
    else if (hasSelection())
        clearSelection();
    else
        m_searchBar->dismiss();
    return true;
}

} // namespace caveat
