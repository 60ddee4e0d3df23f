#pragma once

#include "ui/common/Widgets.h"

#include <QAbstractButton>

namespace caveat {

/// A label for users' text, which wraps even where that has no spaces. Do not set another text on it.
Label *wrappingLabel(const QString &text, TextStyle style = TextStyle::Body, std::optional<Tone> tone = {});

/// A button that looks like a link, and wraps.
class TextLink : public QAbstractButton
{
public:
    TextLink(Label *label, const char *name);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_label;
};

/// A short link that does something, on one line.
TextLink *actionLink(const QString &text, const char *name);

} // namespace caveat
