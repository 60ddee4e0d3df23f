#include "ui/common/Widgets.h"

#include "core/base/Literals.h"

#include <QApplication>
#include <QEvent>
#include <QLayout>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextDocument>

namespace caveat {

Card::Card(std::optional<Tone> tone) : m_tone(tone) {}

void Card::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    update();
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    const QColor ground = m_tone ? toneBackground(*m_tone, palette()) : palette().color(QPalette::Base);
    const QColor edge = m_tone ? toneColor(*m_tone, palette()) : palette().color(QPalette::Midlight);
    QPainter painter(this);
    // Smoothing is slow, and only the corners need it.
    constexpr int radius = 5;
    const QRect straight = rect().adjusted(0, radius + 1, 0, -radius - 1);
    painter.fillRect(straight, ground);
    painter.fillRect(QRect(0, straight.top(), m_tone ? 4 : 1, straight.height()), edge);
    if (!m_tone)
        painter.fillRect(QRect(width() - 1, straight.top(), 1, straight.height()), edge);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[top, shown] : {std::pair(0, 0), {height() - 4 * radius, straight.bottom() + 1}}) {
        QPainterPath end;
        end.addRoundedRect(QRectF(0, top, width(), 4 * radius).adjusted(m_tone ? 0 : 0.5, 0.5, m_tone ? 0 : -0.5, -0.5),
                           radius, radius);
        painter.setClipRect(0, shown, width(), radius + 1);
        painter.fillPath(end, ground);
        if (m_tone) {
            painter.setClipRect(0, shown, 4, radius + 1);
            painter.fillPath(end, edge);
        } else {
            painter.strokePath(end, edge);
        }
    }
}

namespace {

/// The style's own sign of the focus cannot be seen on the accent colour.
class AccentButton : public QPushButton
{
protected:
    void paintEvent(QPaintEvent *event) override
    {
        QPushButton::paintEvent(event);
        if (!hasFocus())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawRoundedRect(QRectF(rect()).adjusted(3, 3, -3, -3), 2, 2);
    }
};

QPushButton *setUp(QPushButton *made, const QString &text, const char *name)
{
    made->setText(text);
    made->setObjectName(QLatin1StringView(name));
    // So that Enter presses it while it has the focus, as in a dialog.
    made->setAutoDefault(true);
    return made;
}

} // namespace

QPushButton *button(const QString &text, const char *name)
{
    return setUp(new QPushButton, text, name);
}

QPushButton *primaryButton(const QString &text, const char *name)
{
    QPushButton *made = setUp(new AccentButton, text, name);
    QPalette accented;
    for (const auto group : {QPalette::Active, QPalette::Inactive}) {
        accented.setColor(group, QPalette::Button, QColor::fromRgb(0x14529e));
        accented.setColor(group, QPalette::ButtonText, Qt::white);
    }
    made->setPalette(accented);
    return made;
}

namespace {

/// Asks for the width that its content needs, which depends on the font and the language.
class ColumnArea : public QScrollArea
{
public:
    QSize minimumSizeHint() const override
    {
        // One long word of a user's must not widen the window.
        const int content = std::min(widget()->minimumSizeHint().width(), 34 * fontMetrics().height());
        return QScrollArea::minimumSizeHint().expandedTo({content + verticalScrollBar()->sizeHint().width(), 0});
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest && m_asked != minimumSizeHint()) {
            m_asked = minimumSizeHint();
            updateGeometry();
        }
        return QScrollArea::event(event);
    }

private:
    QSize m_asked;
};

} // namespace

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new ColumnArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout *inner = item->layout()) {
            clearLayout(inner);
        }
        delete item;
    }
}

QString linkTo(const QString &target, const QString &markup)
{
    return uR"(<a href="%1" style="color:%2">%3</a>)"_s.arg(
        target, toneColor(Tone::Accent, QApplication::palette()).name(), markup);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

} // namespace caveat
