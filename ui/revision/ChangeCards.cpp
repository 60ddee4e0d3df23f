#include "ui/revision/ChangeCards.h"

#include "core/appraisal/Comments.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/common/Parts.h"

#include <QApplication>

namespace caveat {
namespace {

/// Underlined as well as tinted, and not struck out, which would make numbers hard to read.
Label *markedText(const QString &text, const QList<TextSpan> &spans, Tone tone, const char *name)
{
    const QPalette palette = QApplication::palette();
    const QString style = u"color:%1;background:%2;font-weight:600;text-decoration:underline"_s.arg(
        toneColor(tone, palette).name(), toneBackground(tone, palette).name());
    QString html;
    qsizetype done = 0;
    for (const TextSpan &span : spans) {
        html += text.sliced(done, span.begin - done).toHtmlEscaped()
                + uR"(<span style="%1">%2</span>)"_s.arg(
                    style, text.sliced(span.begin, span.end - span.begin).toHtmlEscaped());
        done = span.end;
    }
    auto *label = new Label;
    label->setObjectName(QLatin1StringView(name));
    label->setTextFormat(Qt::RichText);
    label->setText(html + text.sliced(done).toHtmlEscaped());
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    return label;
}

QToolButton *placeButton(const QString &version, const Quote &quote, const Paper &paper, const char *name,
                         const ShowQuote &show)
{
    const QString place = placeOf(quote, paper);
    auto *link = new QToolButton;
    link->setObjectName(QLatin1StringView(name));
    link->setText(withoutMnemonic(place.isEmpty() ? version : Tr::tr("%1 (%2)").arg(version, place)));
    link->setToolTip(Tr::tr("Show it in the paper"));
    QObject::connect(link, &QToolButton::clicked, link, [show, quote] { show(quote); });
    return link;
}

/// A heading with buttons at its trailing end, over whatever is then added to the card's layout.
Card *headedCard(const char *name, const QString &heading, Tone tone, const QList<QWidget *> &buttons)
{
    auto *card = new Card;
    card->setObjectName(QLatin1StringView(name));
    auto *top = new QHBoxLayout;
    top->addWidget(new Label(heading, TextStyle::Strong, tone), 1);
    for (QWidget *trailing : buttons)
        top->addWidget(trailing);
    QVBoxLayout *layout = column(card, 4);
    layout->setContentsMargins(12, 8, 10, 10);
    layout->addLayout(top);
    return card;
}

QWidget *sideBySide(const TracedQuote &traced)
{
    auto *both = new QWidget;
    auto *grid = new QGridLayout(both);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(2);
    grid->addWidget(new Label(Tr::tr("Before"), TextStyle::Small, Tone::Muted), 0, 0);
    grid->addWidget(new Label(Tr::tr("Now"), TextStyle::Small, Tone::Muted), 0, 1);
    grid->addWidget(markedText(traced.was, traced.difference.removed, Tone::Critical, "wordsBefore"), 1, 0);
    grid->addWidget(markedText(traced.now->text, traced.difference.added, Tone::Good, "wordsNow"), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return both;
}

QString explanationOf(const TracedQuote &traced)
{
    if (traced.fate == QuoteFate::Gone)
        return Tr::tr("Nothing like it was found. It may have been removed, or wholly rewritten.");
    if (traced.fate != QuoteFate::CannotTell)
        return {};
    return isArea(traced.quote) ? Tr::tr("A marked area has no words to look for. Compare the pages by eye.")
                                : Tr::tr("It may be in a document that has no text or is not attached.");
}

} // namespace

QString label(QuoteFate fate)
{
    return std::array{Tr::tr("Changed"), Tr::tr("Gone"), Tr::tr("Cannot tell"), Tr::tr("Unchanged")}.at(size_t(fate));
}

QWidget *tracedQuoteCard(const TracedQuote &traced, const Paper &paper, const ShowQuote &show)
{
    QList<QWidget *> places{placeButton(Tr::tr("Show old"), traced.quote, paper, "showBefore", show)};
    if (traced.now)
        places << placeButton(Tr::tr("Show new"), *traced.now, paper, "showNow", show);
    const Tone tone = std::array{Tone::Accent, Tone::Major, Tone::Query, Tone::Muted}.at(size_t(traced.fate));
    Card *card = headedCard(
        "tracedQuote", traced.difference.inNumbers ? Tr::tr("Changed, and the numbers differ") : label(traced.fate),
        tone, places);
    if (traced.fate == QuoteFate::Changed)
        card->layout()->addWidget(sideBySide(traced));
    else if (!traced.was.isEmpty())
        card->layout()->addWidget(new Label(traced.was));
    if (const QString explanation = explanationOf(traced); !explanation.isEmpty())
        card->layout()->addWidget(new Label(explanation, TextStyle::Small, Tone::Muted));
    return card;
}

QWidget *newTopicCard(const NewTopic &found, const Paper &paper, const ShowQuote &show)
{
    Card *card = headedCard("newTopic", Tr::tr("Newly stated: %1").arg(findTopic(found.topic)->name), Tone::Good,
                            {placeButton(Tr::tr("Show new"), found.passage.quote, paper, "showNewTopic", show)});
    card->layout()->addWidget(new Label(found.passage.quote.text));
    return card;
}

} // namespace caveat
