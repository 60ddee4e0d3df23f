#pragma once

#include "ui/common/Widgets.h"

#include <QToolButton>
#include <QVBoxLayout>

// Small pieces that panels and dialogs are put together from.
namespace caveat {

/// A top-to-bottom layout with no margins of its own.
inline QVBoxLayout *column(QWidget *parent, int spacing = 6)
{
    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

inline QVBoxLayout *cardColumn(Card *card)
{
    QVBoxLayout *layout = column(card, 3);
    layout->setContentsMargins(12, 6, 6, 7);
    return layout;
}

inline Label *caption(const QString &text)
{
    return new Label(text, TextStyle::Strong, Tone::Muted);
}

/// Something that can be started, with the button that starts it.
inline Card *offer(const QString &name, const QString &description, QWidget *start)
{
    auto *words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(new Label(name, TextStyle::Strong));
    words->addWidget(new Label(description, TextStyle::Small, Tone::Muted));
    auto *card = new Card;
    auto *line = new QHBoxLayout(card);
    line->setContentsMargins(12, 7, 8, 7);
    line->addLayout(words, 1);
    line->addWidget(start);
    return card;
}

/// A button for a lesser action. Its handler runs for as long as `context` lives.
template <typename Run>
QToolButton *smallButton(const QString &text, const char *name, const QObject *context, Run run)
{
    auto *made = new QToolButton;
    made->setText(withoutMnemonic(text));
    made->setObjectName(QLatin1StringView(name));
    QObject::connect(made, &QToolButton::clicked, context, std::move(run));
    return made;
}

} // namespace caveat
