#include "ui/appraise/QuotesBox.h"

#include "core/appraisal/CarryOver.h"
#include "core/appraisal/Wording.h"
#include "ui/appraise/QuoteCard.h"
#include "ui/common/Parts.h"

namespace caveat {

QuotesBox::QuotesBox(Walkthrough &walkthrough) : m_walkthrough(walkthrough), m_layout(column(this))
{
    hide();
    connect(&walkthrough, &Walkthrough::changed, this, &QuotesBox::refresh);
}

void QuotesBox::takeOver()
{
    m_walkthrough.pin(QList(m_offered));
}

void QuotesBox::refresh()
{
    // More than this is no longer a help, and one key would pin more than the reviewer has seen.
    constexpr qsizetype mostOffered = 4;
    const Row *row = m_walkthrough.row();
    if (!row)
        return;
    const QList<Quote> offered =
        carryOver(m_walkthrough.sheets(), *m_walkthrough.sheet(), *row).quotes.mid(0, mostOffered);
    if (row->own.quotes == m_own && row->answer.quotes == m_pinned && offered == m_offered)
        return;
    m_own = row->own.quotes;
    m_pinned = row->answer.quotes;
    m_offered = offered;

    clearLayout(m_layout);
    if (!m_pinned.isEmpty())
        m_layout->addWidget(caption(tr("Pinned")));
    for (const Quote &quote : std::as_const(m_pinned)) {
        const auto unpin = [this, quote] {
            m_walkthrough.editAnswer(tr("unpin quote"), [&](Answer &answer) { answer.quotes.removeAll(quote); });
        };
        addCard(quote, "pinnedQuote", Tone::Minor,
                m_own.contains(quote) ? smallButton(tr("Unpin"), "unpin", this, unpin) : nullptr);
    }
    if (!m_offered.isEmpty()) {
        auto *header = new QHBoxLayout;
        header->addWidget(caption(tr("Pinned to related questions")), 1);
        header->addWidget(smallButton(tr("Take over (T)"), "takeOver", this, [this] { takeOver(); }));
        m_layout->addLayout(header);
    }
    for (const Quote &quote : std::as_const(m_offered))
        addCard(quote, "offeredQuote", {},
                smallButton(tr("Pin"), "pinOffered", this, [this, quote] { m_walkthrough.pin({quote}); }));
    setVisible(m_layout->count() > 0);
}

void QuotesBox::addCard(const Quote &quote, const char *name, std::optional<Tone> tone, QWidget *action)
{
    auto *card = new QuoteCard(quote, placeOf(quote, m_walkthrough.paper()), tone);
    card->setObjectName(QLatin1StringView(name));
    if (action)
        card->addButton(action);
    connect(card, &QuoteCard::requested, this, &QuotesBox::quoteRequested);
    m_layout->addWidget(card);
}

} // namespace caveat
