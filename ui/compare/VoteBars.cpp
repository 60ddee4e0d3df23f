#include "ui/compare/VoteBars.h"

#include "core/base/Literals.h"
#include "ui/common/Tones.h"
#include "ui/common/Widgets.h"

#include <QAbstractButton>
#include <QPainter>
#include <QPainterPath>
#include <QVBoxLayout>

namespace caveat {

class VoteBars::Bar : public QAbstractButton
{
public:
    explicit Bar(int position) : m_position(position)
    {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {fontMetrics().height() * 10, fontMetrics().height() * 17 / 10}; }

    Option option;
    double share = 0;
    QString count;
    QString names;

protected:
    // The consensus decides what is checked, not the click.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const QColor ink = toneColor(toneOf(option.meaning), palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
        QPainterPath outline;
        outline.addRoundedRect(box, box.height() / 6, box.height() / 6);
        painter.fillPath(outline, palette().base());
        QColor fill = ink;
        fill.setAlphaF(0.24F);
        painter.setClipRect(QRectF(box.topLeft(), QSizeF(box.width() * share, box.height())));
        painter.fillPath(outline, fill);
        painter.setClipping(false);
        const QColor edge = isChecked() || underMouse() ? ink : palette().color(QPalette::Midlight);
        painter.strokePath(outline,
                           QPen(hasFocus() ? palette().highlight() : edge, isChecked() || hasFocus() ? 2.5 : 1));
        paintWords(painter, ink);
    }

private:
    void paintWords(QPainter &painter, const QColor &ink)
    {
        const int line = fontMetrics().height();
        const QColor muted = toneColor(Tone::Muted, palette());
        QFont small = font();
        small.setPixelSize(std::max(11, fontInfo().pixelSize() * 3 / 4));
        const QRect cap(line / 3, (height() - line) / 2, line, line);
        painter.setPen(isChecked() ? ink : palette().color(QPalette::Mid));
        painter.setBrush(isChecked() ? QBrush(ink) : QBrush());
        painter.drawRoundedRect(cap, 3, 3);
        painter.setFont(small);
        painter.setPen(isChecked() ? palette().color(QPalette::Base) : muted);
        painter.drawText(cap, Qt::AlignCenter, isChecked() ? u"✓"_s : QString::number(m_position + 1));

        QFont strong = font();
        strong.setBold(isChecked() || share > 0);
        painter.setFont(strong);
        painter.setPen(palette().color(QPalette::Active, QPalette::Text));
        QRect room = rect().adjusted(cap.right() + line / 2, 0, -line / 2, 0);
        QRect used;
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, count);
        room.setRight(room.right() - line * 4 / 3);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(option.label, Qt::ElideRight, room.width()), &used);
        room.setLeft(used.right() + line / 2);
        painter.setFont(small);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(names, Qt::ElideRight, room.width()));
    }

    int m_position;
};

VoteBars::VoteBars(Discussion &discussion) : m_discussion(discussion), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(2);
}

void VoteBars::showItem(const ComparedItem &item, Showing showing)
{
    m_item = item.item->id;
    const QList<Option> &options = item.item->options;
    while (m_bars.size() < options.size()) {
        auto *bar = new Bar(static_cast<int>(m_bars.size()));
        connect(bar, &Bar::clicked, this,
                [this, position = m_bars.size()] { m_discussion.agree(ItemId(m_item), position); });
        m_layout->addWidget(bar);
        m_bars << bar;
    }
    for (qsizetype i = 0; i < m_bars.size(); ++i)
        m_bars[i]->setVisible(i < options.size());

    const bool revealed = showing != Showing::AnswersOnly;
    for (qsizetype i = 0; i < options.size(); ++i) {
        const Option &option = options.at(i);
        QStringList names;
        for (const Vote &vote : item.votes) {
            if (showing == Showing::CountsAndNames && vote.option == &option)
                names << m_discussion.nameOf(vote.reviewer);
        }
        const int votes = revealed ? item.countOf(option) : 0;
        Bar &bar = *m_bars[i];
        bar.option = option;
        bar.share = votes / std::max(1.0, static_cast<double>(item.answered()));
        bar.count = votes > 0 ? locale().toString(votes) : QString();
        bar.names = names.join(", "_L1);
        bar.setObjectName("agree-"_L1 + option.id.text);
        bar.setText(withoutMnemonic(revealed ? tr("%1: %n vote(s)", nullptr, votes).arg(option.label) : option.label));
        bar.setToolTip(plainToolTip(bar.names));
        bar.setChecked(revealed && item.consensus.option == &option);
        bar.setEnabled(revealed);
        bar.update();
    }
}

} // namespace caveat
