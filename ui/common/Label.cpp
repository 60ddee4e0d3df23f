#include "ui/common/Label.h"

#include "core/base/Literals.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>
#include <QtMath>

namespace caveat {

constexpr int paragraphWidth = 48; // in characters

Label::Label(const QString &text, TextStyle style, std::optional<Tone> tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
    setTone(tone);

    static constexpr std::array scales{1.0, 0.92, 1.0, 1.25, 1.7};
    QFont styled = font();
    styled.setPointSizeF(styled.pointSizeF() * scales.at(static_cast<size_t>(style)));
    styled.setBold(style >= TextStyle::Strong);
    setFont(styled);
}

void Label::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    QPalette toned;
    if (tone)
        toned.setColor(QPalette::WindowText, toneColor(*tone, QApplication::palette()));
    setPalette(toned);
}

void Label::setTextOrHide(const QString &text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

bool Label::isParagraph() const
{
    return wordWrap() && text().size() > paragraphWidth;
}

bool Label::isPlainlyWrapped() const
{
    return wordWrap() && textFormat() == Qt::PlainText && !buddy() && !text().isEmpty() && !text().contains(u'\t')
           && !text().contains(u'\r');
}

QSize Label::sizeHint() const
{
    if (!isParagraph())
        return QLabel::sizeHint();
    const int preferred = fontMetrics().averageCharWidth() * paragraphWidth;
    return {preferred, heightForWidth(preferred)};
}

QSize Label::minimumSizeHint() const
{
    return isParagraph() ? fontMetrics().height() * QSize(4, 1) : QLabel::minimumSizeHint();
}

void Label::forgetIfChanged() const
{
    constexpr int mostWidths = 8;
    const Setting setting{text(), font(), contentsMargins(), indent(), wordWrap()};
    if (std::exchange(m_measured, setting) != setting || m_heights.size() > mostWidths) {
        m_heights.clear();
        m_shaped.reset();
    }
}

int Label::heightForWidth(int width) const
{
    forgetIfChanged();
    if (m_heights.contains(width))
        return m_heights.value(width);
    if (!isPlainlyWrapped() || width < 0)
        return m_heights[width] = QLabel::heightForWidth(width);
    const QMargins margins = contentsMargins();
    const int inset = std::max(indent(), 0);
    const int around = margins.top() + margins.bottom() + (alignment() & (Qt::AlignTop | Qt::AlignBottom) ? inset : 0);
    return m_heights[width] =
               std::max(wrap(width - margins.left() - margins.right() - inset) + around, minimumHeight());
}

int Label::wrap(int width) const
{
    if (!m_shaped) {
        m_shaped = std::make_shared<QTextLayout>(text().replace(u'\n', QChar::LineSeparator), font(), this);
        m_shaped->setCacheEnabled(true);
    }
    int height = 0;
    m_shaped->beginLayout();
    for (QTextLine line = m_shaped->createLine(); line.isValid(); line = m_shaped->createLine()) {
        line.setLineWidth(std::max(width, 0));
        line.setPosition(QPoint(0, height));
        height += qCeil(line.ascent() + line.descent() + std::max<qreal>(line.leading(), 0));
    }
    m_shaped->endLayout();
    return height;
}

void Label::paintEvent(QPaintEvent *event)
{
    const bool isOrdinary = isPlainlyWrapped() && isEnabled() && indent() <= 0 && isLeftToRight()
                            && !text().isRightToLeft() && !(textInteractionFlags() & Qt::TextSelectableByMouse)
                            && !(alignment() & (Qt::AlignHCenter | Qt::AlignRight | Qt::AlignBottom));
    if (!isOrdinary)
        return QLabel::paintEvent(event);
    forgetIfChanged();
    const QRect room = contentsRect();
    const int spare = room.height() - wrap(room.width());
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    m_shaped->draw(&painter, room.topLeft() + QPoint(0, alignment() & Qt::AlignVCenter ? spare / 2 : 0));
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_tone
        && palette().color(QPalette::WindowText) != toneColor(*m_tone, QApplication::palette()))
        setTone(m_tone);
    if (event->type() == QEvent::PaletteChange && textFormat() == Qt::RichText) {
        static const QRegularExpression linkInk(uR"((<a href="[^"]*" style="color:)#\w+)"_s);
        setText(text().replace(linkInk, "\\1"_L1 + toneColor(Tone::Accent, QApplication::palette()).name()));
    }
    // Enter on a link that was reached by Tab opens it, whatever else the key does in the window.
    if (event->type() == QEvent::ShortcutOverride && textInteractionFlags().testFlag(Qt::LinksAccessibleByKeyboard)
        && hasSelectedText() && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Return) {
        event->accept();
        return true;
    }
    return QLabel::event(event);
}

} // namespace caveat
