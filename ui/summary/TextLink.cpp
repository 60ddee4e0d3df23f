#include "ui/summary/TextLink.h"

#include "core/base/Literals.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace caveat {
Label *wrappingLabel(const QString &text, TextStyle style, std::optional<Tone> tone)
{
    // A label breaks only between words, so a long one gets spaces of no width.
    static const QRegularExpression longWord(u"(\\S{30})(?=\\S)"_s);
    auto *label = new Label(QString(text).replace(longWord, u"\\1\u200b"_s), style, tone);
    label->setMinimumWidth(1);
    return label;
}

TextLink::TextLink(Label *label, const char *name) : m_label(label)
{
    setObjectName(QLatin1StringView(name));
    setAccessibleName(label->text());
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 1, 0, 1);
    layout->addWidget(label);
    label->setForegroundRole(QPalette::WindowText); // or it would take the button's colour
}

bool TextLink::event(QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        QFont font = m_label->font();
        font.setUnderline(event->type() == QEvent::Enter);
        m_label->setFont(font);
    }
    return QAbstractButton::event(event);
}

void TextLink::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void TextLink::paintEvent(QPaintEvent * /*event*/)
{
    if (!hasFocus())
        return;
    QPainter painter(this);
    painter.setPen(QPen(toneColor(Tone::Accent, palette()), 1, Qt::DotLine));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

TextLink *actionLink(const QString &text, const char *name)
{
    auto *label = new Label(text, TextStyle::Small, Tone::Accent);
    label->setWordWrap(false);
    return new TextLink(label, name);
}

} // namespace caveat
