#include "ui/common/Banner.h"

#include "ui/common/OperationBar.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace caveat {

Banner::Banner(const char *name) : m_text(new Label), m_actions(new QHBoxLayout)
{
    setObjectName(QLatin1StringView(name));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_actions);
    hide();
}

void Banner::tell(Tone tone, const QString &text, const QList<Action> &actions)
{
    state(tone, text, actions + QList<Action>{{tr("Dismiss"), "dismiss", [this] { hide(); }}});
}

void Banner::state(Tone tone, const QString &text, const QList<Action> &actions)
{
    setTone(tone);
    setAccessibleName(text);
    m_text->setText(text);
    clearLayout(m_actions);
    for (const Action &action : actions) {
        QPushButton *trigger = button(action.text, action.name);
        connect(trigger, &QPushButton::clicked, this, action.run);
        m_actions->addWidget(trigger);
    }
    show();
}

void Banner::follow(const QString &text, const Operation &operation)
{
    const auto cancel = [this, operation] {
        if (operation.cancel())
            tell(Tone::Muted, Operation::cancellation().message);
    };
    state(Tone::Accent, text, {{tr("Cancel"), "cancelOperation", cancel}});
    auto *bar = new OperationBar;
    m_actions->insertWidget(0, bar);
    bar->follow(operation);
}

} // namespace caveat
