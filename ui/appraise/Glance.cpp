#include "ui/appraise/Glance.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Parts.h"

#include <QPushButton>

namespace caveat {

Glance::Glance(Walkthrough &walkthrough, const PaperSearch &search)
    : m_walkthrough(walkthrough), m_search(search), m_layout(column(this))
{
    setObjectName("glance"_L1);
    connect(&search, &PaperSearch::changed, this, &Glance::rebuild);
    rebuild();
}

void Glance::rebuild()
{
    clearLayout(m_layout);
    const PaperSearch::State state = m_search.state();
    if (state == PaperSearch::State::NoDocuments)
        return;
    const auto say = [this](const QString &text) {
        m_layout->addWidget(new Label(text, TextStyle::Small, Tone::Muted));
    };
    m_layout->addWidget(caption(tr("At a glance")));
    if (state != PaperSearch::State::Done) {
        say(state == PaperSearch::State::Off ? tr("Suggestions are off. The View menu turns them on.")
                                             : tr("Searching…"));
        return;
    }
    addChecks();
    addGroup(TopicStatus::Denied, "denied", Tone::Major, tr("Says it was not done, or is not available"));
    addGroup(TopicStatus::NotFound, "notFound", Tone::Muted, tr("No passage found"));
    addGroup(TopicStatus::Stated, "stated", Tone::Accent, tr("Has a passage on"));
    if (const QStringList &unsearched = m_search.findings().unsearched; !unsearched.isEmpty())
        m_layout->addWidget(new Label(
            tr("No text to search in %1. You can still read and appraise it.").arg(unsearched.join(", "_L1))));
    for (const QString &gap : m_search.findings().gaps)
        m_layout->addWidget(new Label(gap));
    if (m_search.findings().unsearched.size()
        < m_walkthrough.paper().documents(m_walkthrough.workspace().review(m_walkthrough.paper().id).round).size())
        say(tr("Found by a word search, which can be wrong. Click a topic to read its passage."));
}

void Glance::addGroup(TopicStatus status, const char *name, Tone tone, const QString &heading)
{
    QStringList entries;
    for (const Topic &topic : allTopics()) {
        const TopicEvidence found = m_search.findings().evidence.value(topic.id);
        if (!topic.atAGlance || found.status != status)
            continue;
        const QString text = topic.name.toHtmlEscaped().replace(u' ', "&nbsp;"_L1);
        entries << (found.passages.isEmpty() ? text : linkTo(topic.id.text, text));
    }
    if (entries.isEmpty())
        return;

    auto *topics = new Label(entries.join(u"&nbsp;· "_s));
    topics->setObjectName(QLatin1StringView(name));
    topics->setTextFormat(Qt::RichText);
    topics->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(topics, &QLabel::linkActivated, this, [this](const QString &topic) {
        emit quoteRequested(m_search.findings().evidence.value({topic}).passages.value(0).quote);
    });
    auto *card = new Card(tone);
    QVBoxLayout *layout = cardColumn(card);
    layout->addWidget(new Label(heading, TextStyle::Strong, tone));
    layout->addWidget(topics);
    m_layout->addWidget(card);
}

void Glance::addChecks()
{
    const QList<FoundCheck> &checks = m_search.findings().checks;
    // Every failure is shown; scores that agree are worth one card, and only if nothing fails.
    const bool anyFails = std::ranges::count(checks, FitVerdict::Fails, &FoundCheck::verdict) > 0;
    for (const FoundCheck &check : anyFails ? checks : checks.mid(0, 1)) {
        if (anyFails && check.verdict != FitVerdict::Fails)
            continue;
        const Tone tone = anyFails ? Tone::Query : Tone::Muted;
        const QString heading =
            anyFails ? tr("Scores that may not fit (unconfirmed)") : tr("Scores that agree (unconfirmed)");
        const QString place = placeOf(check.quote, m_walkthrough.paper());
        QPushButton *look = button(place.isEmpty() ? tr("Show the passage") : tr("Show %1").arg(withoutMnemonic(place)),
                                   "showFoundCheck");
        QPushButton *open = button(tr("Check the numbers"), "openFoundCheck");
        connect(look, &QPushButton::clicked, this, [this, quote = check.quote] { emit quoteRequested(quote); });
        connect(open, &QPushButton::clicked, this, [this, quote = check.quote] { emit checkRequested(quote); });
        auto *actions = new QHBoxLayout;
        actions->addWidget(open);
        actions->addWidget(look);
        actions->addStretch();

        auto *card = new Card(tone);
        card->setObjectName("foundCheck"_L1);
        QVBoxLayout *layout = cardColumn(card);
        layout->addWidget(new Label(heading, TextStyle::Strong, tone));
        layout->addWidget(new Label(check.explanation));
        layout->addLayout(actions);
        m_layout->addWidget(card);
    }
}

} // namespace caveat
