#pragma once

#include "ui/common/Widgets.h"

#include <functional>

class QHBoxLayout;

namespace caveat {

class Operation;

/// A message inside the page, in place of a dialog. Hidden until it has something to say.
class Banner : public Card
{
    Q_OBJECT

public:
    struct Action
    {
        QString text;
        const char *name;
        std::function<void()> run;
    };

    explicit Banner(const char *name);

    /// With a button to dismiss it after the actions.
    void tell(Tone tone, const QString &text, const QList<Action> &actions = {});
    /// For a state that lasts: it stays until the caller hides it.
    void state(Tone tone, const QString &text, const QList<Action> &actions = {});
    /// The same with a progress bar and a button that cancels it.
    void follow(const QString &text, const Operation &operation);
    QString text() const { return m_text->text(); }

private:
    Label *m_text;
    QHBoxLayout *m_actions;
};

} // namespace caveat
