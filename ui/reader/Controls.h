#pragma once

#include <QLineEdit>
#include <QToolButton>

namespace caveat {

/// A flat button whose symbol is drawn in the colour of text, so that it needs no icon theme.
class SymbolButton : public QToolButton
{
    Q_OBJECT

public:
    enum class Symbol { Minus, Plus, Search, Up, Down, Close };

    /// `text` is its tooltip and what a screen reader calls it.
    SymbolButton(Symbol symbol, const QString &text, const char *name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Symbol m_symbol;
};

/// A field that keeps Enter and Esc to itself, although the window has other uses for them.
class ReaderField : public QLineEdit
{
    Q_OBJECT

public:
    ReaderField(const QString &accessibleName, const char *name);

signals:
    void entered(Qt::KeyboardModifiers modifiers);
    void escaped();

protected:
    bool event(QEvent *event) override;
};

} // namespace caveat
