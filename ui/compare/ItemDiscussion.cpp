#include "ui/compare/ItemDiscussion.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/appraise/QuoteCard.h"
#include "ui/common/Parts.h"
#include "ui/common/Tones.h"
#include "ui/common/TypingSaver.h"
#include "ui/compare/VoteBars.h"

#include <QLineEdit>

namespace caveat {

ItemDiscussion::ItemDiscussion(Discussion &discussion)
    : m_discussion(discussion),
      m_place(new Label({}, TextStyle::Small, Tone::Muted)),
      m_question(new Label({}, TextStyle::Heading)),
      m_bars(new VoteBars(discussion)),
      m_note(new QLineEdit),
      m_noteSaver(
          new TypingSaver(m_note, [this](const QString &text) { m_discussion.setNote(AnswerId(m_agreed), text); })),
      m_votes(new QVBoxLayout)
{
    setObjectName("itemDiscussion"_L1);
    m_note->setObjectName("consensusNote"_L1);
    m_note->setAccessibleName(tr("Note on the consensus"));
    m_note->setPlaceholderText(tr("Why the group settled on it (goes in the report)"));
    m_votes->setSpacing(6);

    QVBoxLayout *layout = column(this);
    layout->setContentsMargins(12, 0, 6, 8);
    layout->addWidget(m_place);
    layout->addWidget(m_question);
    layout->addWidget(
        new Label(tr("Choose the consensus. Nobody’s own answer changes."), TextStyle::Small, Tone::Muted));
    layout->addWidget(m_bars);
    layout->addWidget(m_note);
    layout->addSpacing(6);
    layout->addLayout(m_votes);
    layout->addStretch();
}

void ItemDiscussion::showItem(const ItemId &item)
{
    const auto agreedId = [&] {
        const ComparedItem *compared = m_discussion.comparison().find(item);
        return compared ? compared->consensus.answer.id : AnswerId();
    };
    if (agreedId() != m_agreed)
        m_noteSaver->commit();
    m_agreed = agreedId();
    const Comparison &comparison = m_discussion.comparison();
    const ComparedItem *compared = comparison.find(item);
    setEnabled(compared);
    if (!compared)
        return;

    const Checklist &checklist = *comparison.checklist;
    m_place->setText(
        u"%1 · %2"_s.arg(checklist.sections.at(compared->item->section).name, checklist.itemLabel(*compared->item)));
    m_question->setText(compared->item->question);
    m_bars->showItem(*compared, VoteBars::Showing::Counts);
    m_noteSaver->show(m_discussion.paper().answers.valueOr(m_agreed).note);
    showVotes(*compared);
}

void ItemDiscussion::showVotes(const ComparedItem &compared)
{
    clearLayout(m_votes);
    for (const Vote &vote : compared.votes + QList{compared.consensus}) {
        if (!vote.versions.isEmpty())
            m_votes->addWidget(caption(
                tr("%1: changed in two places. Choose the version to keep.").arg(m_discussion.nameOf(vote.reviewer))));
        for (const Answer &version : vote.versions)
            m_votes->addWidget(voteCard(*compared.item, vote, version));
    }
    // Those who gave a reason come first, and like answers stand together.
    QList<Vote> votes = compared.votes;
    std::ranges::stable_sort(votes, {}, [](const Vote &vote) {
        return std::tuple(vote.answer.note.isEmpty() && vote.answer.quotes.isEmpty(), !vote.option, vote.option);
    });
    for (const Vote &vote : std::as_const(votes)) {
        if (vote.applies && vote.versions.isEmpty())
            m_votes->addWidget(voteCard(*compared.item, vote, vote.answer));
    }
}

QWidget *ItemDiscussion::voteCard(const Item &item, const Vote &vote, const Answer &answer)
{
    const Option *option = item.option(answer.value);
    const Tone tone = option ? toneOf(option->meaning) : Tone::Muted;
    auto *heading = new QHBoxLayout;
    heading->addWidget(new Label(m_discussion.nameOf(vote.reviewer), TextStyle::Strong), 1);
    auto *value = new Label(option ? option->label : tr("Not answered"), TextStyle::Strong, tone);
    value->setWordWrap(false);
    heading->addWidget(value);
    if (!vote.versions.isEmpty())
        heading->addWidget(
            smallButton(tr("Keep this"), "keepVersion", this, [this, answer] { m_discussion.keep(answer); }));
    else if (vote.reviewer == m_discussion.workspace().user().id)
        heading->addWidget(
            smallButton(tr("Change…"), "changeMine", this, [this, answer] { emit questionRequested(answer.id); }));

    auto *card = new Card(tone);
    QVBoxLayout *layout = cardColumn(card);
    layout->addLayout(heading);
    if (!answer.note.isEmpty())
        layout->addWidget(new Label(answer.note));
    if (answer.severity)
        layout->addWidget(
            new Label(tr("Severity set to %1: %2").arg(label(answer.severity->severity), answer.severity->reason),
                      TextStyle::Small, Tone::Muted));
    for (const Quote &quote : answer.quotes) {
        auto *passage = new QuoteCard(quote, placeOf(quote, m_discussion.paper()));
        passage->setObjectName("voteQuote"_L1);
        connect(passage, &QuoteCard::requested, this, &ItemDiscussion::quoteRequested);
        layout->addWidget(passage);
    }
    return card;
}

} // namespace caveat
