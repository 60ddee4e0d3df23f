#include "ui/reader/Controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace caveat {

namespace {

/// In a square from -6 to 6.
QList<QLineF> strokesOf(SymbolButton::Symbol symbol)
{
    using enum SymbolButton::Symbol;
    switch (symbol) {
    case Minus:
        return {{-5, 0, 5, 0}};
    case Plus:
        return {{-5, 0, 5, 0}, {0, -5, 0, 5}};
    case Search:
        return {{2, 2, 6, 6}};
    case Up:
        return {{-5, 2.5, 0, -2.5}, {0, -2.5, 5, 2.5}};
    case Down:
        return {{-5, -2.5, 0, 2.5}, {0, 2.5, 5, -2.5}};
    case Close:
        return {{-4, -4, 4, 4}, {-4, 4, 4, -4}};
    }
    return {};
}

} // namespace

SymbolButton::SymbolButton(Symbol symbol, const QString &text, const char *name) : m_symbol(symbol)
{
    setObjectName(QLatin1StringView(name));
    setAccessibleName(text);
    setToolTip(text);
    setAutoRaise(true);
    setFocusPolicy(Qt::TabFocus);
}

QSize SymbolButton::sizeHint() const
{
    const int side = fontMetrics().height() + 12;
    return {side, side};
}

void SymbolButton::paintEvent(QPaintEvent *event)
{
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double scale = fontMetrics().height() / 15.0;
    painter.scale(scale, scale);
    painter.setPen(QPen(palette().color(QPalette::WindowText), 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokesOf(m_symbol));
    if (m_symbol == Symbol::Search)
        painter.drawEllipse(QPointF(-1.5, -1.5), 4.5, 4.5);
}

ReaderField::ReaderField(const QString &accessibleName, const char *name)
{
    setObjectName(QLatin1StringView(name));
    setAccessibleName(accessibleName);
}

bool ReaderField::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QLineEdit::event(event);
    const auto *key = static_cast<QKeyEvent *>(event);
    const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (!enter && key->key() != Qt::Key_Escape)
        return QLineEdit::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        emit enter ? entered(key->modifiers()) : escaped();
    return true;
}

} // namespace caveat
