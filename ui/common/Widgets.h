#pragma once

#include "ui/common/Label.h"

#include <QFrame>

class QPushButton;
class QScrollArea;

namespace caveat {

/// A rounded panel. With a tone it is tinted and has a stripe down its leading edge.
class Card : public QFrame
{
    Q_OBJECT

public:
    explicit Card(std::optional<Tone> tone = {});

    void setTone(std::optional<Tone> tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Tone> m_tone;
};

/// A button with an object name, by which tests find it.
QPushButton *button(const QString &text, const char *name);
/// The same in the accent colour, for the main action of a screen.
QPushButton *primaryButton(const QString &text, const char *name);

/// Puts a widget in a frameless area that scrolls up and down only, unless a word is too long for it.
QScrollArea *scrolling(QWidget *content);

/// Removes everything from a layout. Widgets go at once but are deleted later, so one may call this from its signal.
void clearLayout(QLayout *layout);

/// Markup for a `Label`, in which its colour follows the palette.
QString linkTo(const QString &target, const QString &markup);
/// Text for a tooltip, which would otherwise guess that it is HTML.
QString plainToolTip(const QString &text);
/// Text for a button, tab or menu, where "&" would otherwise mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace caveat
