#include "ui/appraise/QuoteCard.h"

#include "core/base/Literals.h"
#include "ui/common/Parts.h"

#include <QKeyEvent>
#include <QStyleOptionFocusRect>
#include <QStylePainter>

namespace caveat {

QuoteCard::QuoteCard(const Quote &quote, const QString &source, std::optional<Tone> tone)
    : Card(tone), m_quote(quote), m_header(new QHBoxLayout)
{
    // The whole passage is a click away, and a long one would push everything else out of sight.
    constexpr qsizetype longest = 330;
    const QString words = quote.text.size() > longest
                              ? quote.text.left(quote.text.lastIndexOf(u' ', longest)).left(longest) + u"…"_s
                              : quote.text;

    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Show in the paper: %1").arg(words.isEmpty() ? source : words));
    m_header->addWidget(new Label(source, TextStyle::Small, Tone::Muted), 1);
    QVBoxLayout *layout = cardColumn(this);
    layout->addLayout(m_header);
    layout->addWidget(words.isEmpty() ? new Label(tr("A marked area"), TextStyle::Body, Tone::Muted)
                                      : new Label(tr("“%1”").arg(words)));
}

void QuoteCard::addButton(QWidget *trailing)
{
    m_header->addWidget(trailing, 0, Qt::AlignTop);
}

void QuoteCard::mousePressEvent(QMouseEvent *event)
{
    event->setAccepted(event->button() == Qt::LeftButton);
}

void QuoteCard::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit requested(m_quote);
}

void QuoteCard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        emit requested(m_quote);
    else
        Card::keyPressEvent(event);
}

void QuoteCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    if (hasFocus()) {
        QStyleOptionFocusRect option;
        option.initFrom(this);
        QStylePainter(this).drawPrimitive(QStyle::PE_FrameFocusRect, option);
    }
}

} // namespace caveat
