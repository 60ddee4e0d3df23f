#include "ui/reader/SearchBar.h"

#include "core/base/Literals.h"
#include "ui/common/Widgets.h"
#include "ui/reader/Controls.h"
#include "ui/reader/PageLoader.h"
#include "ui/reader/PageView.h"

#include <QHBoxLayout>
#include <QLocale>

#include <algorithm>

namespace caveat {

namespace {

constexpr qsizetype mostHits = 10'000;

} // namespace

SearchBar::SearchBar(PageLoader &loader, PageView &view)
    : m_loader(loader),
      m_view(view),
      m_field(new ReaderField(tr("Search the paper"), "searchField")),
      m_status(new Label)
{
    m_field->setPlaceholderText(tr("Search the paper"));
    m_status->setObjectName("searchStatus"_L1);
    m_status->setWordWrap(false);
    m_status->setContentsMargins(8, 0, 4, 0);
    auto *previous = new SymbolButton(SymbolButton::Symbol::Up, tr("Previous (Shift+Enter)"), "searchPrevious");
    auto *next = new SymbolButton(SymbolButton::Symbol::Down, tr("Next (Enter)"), "searchNext");
    auto *close = new SymbolButton(SymbolButton::Symbol::Close, tr("Close the search (Esc)"), "searchClose");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 4);
    row->setSpacing(0);
    row->addWidget(m_field, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_status, previous, next, close})
        row->addWidget(widget);

    connect(m_field, &QLineEdit::textEdited, this, [this] { search(Scroll::ToNearestHit); });
    connect(m_field, &ReaderField::entered, this,
            [this](Qt::KeyboardModifiers modifiers) { step(modifiers & Qt::ShiftModifier ? -1 : 1); });
    connect(m_field, &ReaderField::escaped, this, [this] {
        const QList<PageBox> hit = m_current ? m_hits.value(*m_current).boxes : QList<PageBox>();
        dismiss();
        if (!hit.isEmpty())
            emit leftAt(hit.first());
    });
    connect(previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { step(1); });
    connect(close, &QToolButton::clicked, this, &SearchBar::dismiss);
    connect(&loader, &PageLoader::searchChanged, this, [this] { search(std::exchange(m_deferred, Scroll::No)); });
    connect(&loader, &PageLoader::loaded, this, &SearchBar::showStatus);
    hide();
}

void SearchBar::open(const QString &words)
{
    const bool wasHidden = isHidden();
    show();
    if (!words.isEmpty())
        m_field->setText(words);
    m_field->selectAll();
    m_field->setFocus();
    if (wasHidden || !words.isEmpty())
        search(Scroll::No);
}

void SearchBar::dismiss()
{
    if (isHidden())
        return;
    m_view.setFocus();
    hide();
    search(Scroll::No);
    emit dismissed();
}

void SearchBar::step(int distance)
{
    if (isHidden()) {
        open();
        search(Scroll::ToNearestHit);
    } else if (!m_hits.isEmpty() && !m_job.isRunning()) {
        const qsizetype from = m_current.value_or(distance > 0 ? nearestHit() - 1 : nearestHit());
        setCurrent((from + distance + m_hits.size()) % m_hits.size());
    }
}

void SearchBar::search(Scroll scroll)
{
    const std::shared_ptr<const TextSearch> text = m_loader.search();
    if (!text || isHidden()) {
        m_deferred = scroll;
        m_job.abandon();
        setHits({}, Scroll::No);
        return;
    }
    m_job.start(
        [text, words = m_field->text()] {
            QList<Highlight> hits;
            for (const TextRange &range : text->find(words, mostHits))
                hits << Highlight{Ink::Hit, boxesOf(text->pages(), range)};
            return hits;
        },
        [this, scroll](const QList<Highlight> &hits) { setHits(hits, scroll); });
}

void SearchBar::setHits(const QList<Highlight> &hits, Scroll scroll)
{
    m_hits = hits;
    m_view.setHighlights(PageView::Layer::Hits, hits);
    const qsizetype nearest = nearestHit();
    // The first letter of a word may use up the limit far above the page that is being read.
    const bool stay = scroll == Scroll::No || hits.isEmpty() || nearest == mostHits;
    setCurrent(stay ? std::nullopt : std::optional(nearest % hits.size()));
}

/// The first that is not above the view, or the number of hits if all are.
qsizetype SearchBar::nearestHit() const
{
    const auto inOrBelowView = [this](const Highlight &hit) { return m_view.rectOf(hit.boxes.first()).top() >= 0; };
    return std::ranges::find_if(m_hits, inOrBelowView) - m_hits.begin();
}

void SearchBar::setCurrent(std::optional<qsizetype> hit)
{
    m_current = hit;
    const QList<PageBox> boxes = hit ? m_hits[*hit].boxes : QList<PageBox>();
    m_view.setHighlights(PageView::Layer::CurrentHit, {{Ink::CurrentHit, boxes}});
    if (hit)
        m_view.reveal(boxes);
    showStatus();
}

void SearchBar::showStatus()
{
    const std::shared_ptr<const TextSearch> text = m_loader.search();
    const QString count = m_hits.size() == mostHits ? tr("%L1+").arg(mostHits) : locale().toString(m_hits.size());
    QString status;
    if (text && !text->hasText() && m_hits.isEmpty())
        status = tr("No text to search");
    else if (m_field->text().trimmed().isEmpty() || m_loader.document().isNull())
        status.clear();
    else if (!text)
        status = tr("Reading…");
    else if (m_hits.isEmpty())
        status = tr("Not found");
    else if (m_current)
        status = tr("%1 of %2").arg(locale().toString(*m_current + 1), count);
    else
        status = tr("%1 found").arg(count);
    m_status->setText(status);
    m_status->setTone(text && m_hits.isEmpty() ? Tone::Major : Tone::Muted);
}

} // namespace caveat
