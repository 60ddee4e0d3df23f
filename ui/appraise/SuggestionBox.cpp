#include "ui/appraise/SuggestionBox.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/appraise/QuoteCard.h"
#include "ui/common/Parts.h"

namespace caveat {
namespace {

QString topicName(const TopicId &id)
{
    const Topic *topic = findTopic(id);
    return topic ? topic->name : id.text;
}

} // namespace

SuggestionBox::SuggestionBox(Walkthrough &walkthrough, const PaperSearch &search)
    : m_walkthrough(walkthrough), m_search(search), m_layout(column(this))
{
    setObjectName("suggestions"_L1);
    connect(&walkthrough, &Walkthrough::moved, this, &SuggestionBox::restart);
    connect(&search, &PaperSearch::changed, this, &SuggestionBox::restart);
    connect(&walkthrough, &Walkthrough::changed, this, [this] {
        if (isCurrentPinned() != m_shownAsPinned)
            rebuild();
    });
}

std::optional<Quote> SuggestionBox::current() const
{
    return m_suggestions.isEmpty() ? std::nullopt : std::optional(m_suggestions.at(m_index).passage.quote);
}

bool SuggestionBox::isCurrentPinned() const
{
    return current() && m_walkthrough.row() && hasQuote(m_walkthrough.row()->answer.quotes, *current());
}

void SuggestionBox::step(int by)
{
    if (m_suggestions.isEmpty())
        return;
    m_index = (m_index + by + m_suggestions.size()) % m_suggestions.size();
    rebuild();
    emit currentChanged();
    emit quoteRequested(*current());
}

void SuggestionBox::pinCurrent()
{
    if (current())
        m_walkthrough.pin({*current()});
}

void SuggestionBox::restart()
{
    const Row *row = m_walkthrough.row();
    m_suggestions = row ? suggestionsFor(*row->item, m_search.findings().evidence) : QList<Suggestion>();
    m_index = 0;
    rebuild();
    emit currentChanged();
}

void SuggestionBox::rebuild()
{
    clearLayout(m_layout);
    m_shownAsPinned = isCurrentPinned();
    const Row *row = m_walkthrough.row();
    const PaperSearch::State state = m_search.state();
    setVisible(row && !row->item->topics.isEmpty()
               && (state == PaperSearch::State::Searching || state == PaperSearch::State::Done));
    if (isHidden())
        return;

    auto *header = new QHBoxLayout;
    m_layout->addLayout(header);
    const bool several = m_suggestions.size() > 1;
    header->addWidget(
        caption(several ? tr("In the paper: %1 of %2").arg(m_index + 1).arg(m_suggestions.size()) : tr("In the paper")),
        1);
    if (several)
        header->addWidget(smallButton(tr("Next (S)"), "nextSuggestion", this, [this] { step(1); }));
    if (current()) {
        QToolButton *pin = smallButton(m_shownAsPinned ? tr("Pinned below") : tr("Pin (Q)"), "pinSuggestion", this,
                                       [this] { pinCurrent(); });
        pin->setEnabled(!m_shownAsPinned);
        header->addWidget(pin);
    }
    addStatus(*row->item);
    if (current() && !m_shownAsPinned)
        addCurrent();
}

void SuggestionBox::addStatus(const Item &item)
{
    const auto say = [this](const QString &text) {
        m_layout->addWidget(new Label(text, TextStyle::Body, Tone::Muted));
    };
    if (m_search.state() == PaperSearch::State::Searching) {
        say(tr("Searching…"));
        return;
    }
    const TopicStatus status = m_search.findings().evidence.value(item.topics.first()).status;
    if (status == TopicStatus::NoText) {
        say(tr("No text to search. Read the pages yourself."));
    } else if (status == TopicStatus::NotFound) {
        say(tr("No passage found for “%1”. The paper may still say it in other words, or in a table or figure.")
                .arg(topicName(item.topics.first())));
        if (const QStringList &unsearched = m_search.findings().unsearched; !unsearched.isEmpty())
            say(tr("No text to search in %1.").arg(unsearched.join(", "_L1)));
        for (const QString &gap : m_search.findings().gaps)
            say(gap);
    }
}

void SuggestionBox::addCurrent()
{
    const auto &[topic, passage] = m_suggestions.at(m_index);
    QStringList source{topicName(topic), placeOf(passage.quote, m_walkthrough.paper()), sectionName(passage.section)};
    source.removeAll(QString());
    auto *card = new QuoteCard(passage.quote, source.join(u" · "_s), Tone::Accent);
    card->setObjectName("suggestion"_L1);
    connect(card, &QuoteCard::requested, this, &SuggestionBox::quoteRequested);
    m_layout->addWidget(card);
    if (!passage.denies)
        return;
    const bool reporting = m_walkthrough.sheet()->checklist().kind == ChecklistKind::Reporting;
    m_layout->addWidget(
        new Label(reporting ? tr("This seems to say that it was not done. Saying so can count as reporting it.")
                            : tr("This seems to say that it was not done."),
                  TextStyle::Body, Tone::Major));
}

} // namespace caveat
