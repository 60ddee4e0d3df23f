#pragma once

#include "ui/common/Theme.h"

#include <QFrame>
#include <QLabel>
#include <QMap>

#include <memory>

class QPushButton;
class QScrollArea;
class QTextLayout;

namespace caveat {

enum class TextStyle { Body, Small, Strong, Heading, Title };

/// A wrapping label that never reads its text as HTML, and whose tone follows the palette.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, TextStyle style = TextStyle::Body, std::optional<Tone> tone = {});

    void setTone(std::optional<Tone> tone);
    /// Sets the text, and hides the label if there is none.
    void setTextOrHide(const QString &text);

    // QLabel lays wrapped text out five times to find these two, which was most of the time of a frame.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// A layout asks every label whenever one of them changes, and QLabel shapes and wraps its text anew each time.
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;

private:
    /// What the wrapped height depends on, besides the width.
    struct Setting
    {
        QString text;
        QFont font;
        QMargins margins;
        int indent = 0;
        bool wraps = false;

        bool operator==(const Setting &) const = default;
    };

    bool isParagraph() const;
    bool isPlainlyWrapped() const;
    int plainHeightFor(int width) const;

    std::optional<Tone> m_tone;
    mutable Setting m_measured;
    mutable QMap<int, int> m_heights;
    mutable std::shared_ptr<QTextLayout> m_shaped;
};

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
