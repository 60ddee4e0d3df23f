#include "ui/appraise/AnswerButtons.h"

#include "core/base/Literals.h"
#include "ui/common/Tones.h"
#include "ui/common/Widgets.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>
#include <QShortcut>

namespace caveat {

class AnswerButtons::Button : public QAbstractButton
{
public:
    explicit Button(int position) : keys(new QShortcut(this)), m_position(position)
    {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        keys->setAutoRepeat(false);
    }

    void showOption(const Option &shown, bool chosen, bool inherited)
    {
        option = shown;
        m_inherited = inherited;
        setObjectName("answer-"_L1 + shown.id.text);
        setText(withoutMnemonic(shown.label));
        setToolTip(plainToolTip(shown.hint.isEmpty() ? shown.label : shown.hint));
        setChecked(chosen);
        QList<QKeySequence> sequences;
        if (!shown.key.isNull())
            sequences << QKeySequence(QString(shown.key));
        if (m_position < 9)
            sequences << QKeySequence(Qt::Key_1 + m_position);
        keys->setKeys(sequences);
        update();
    }

    QSize sizeHint() const override { return {fontMetrics().height() * 7, fontMetrics().height() * 2}; }

    Option option;
    QShortcut *keys;

protected:
    // The answer decides what is checked, not the click.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Tone tone = toneOf(option.meaning);
        const QColor ink = toneColor(tone, palette());
        const bool solid = isChecked() && !m_inherited;
        const QColor rest =
            underMouse() || isChecked() ? toneBackground(tone, palette()) : palette().color(QPalette::Base);

        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        QPen outline(isChecked() ? ink : palette().color(QPalette::Mid), isChecked() ? 2 : 1);
        outline.setStyle(isChecked() && m_inherited ? Qt::DashLine : Qt::SolidLine);
        painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Highlight), 2) : outline);
        painter.setBrush(solid ? ink : rest);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);

        const int side = fontMetrics().height();
        const QRect cap(6, (height() - side) / 2, side, side);
        painter.setPen(solid ? palette().color(QPalette::Base) : toneColor(Tone::Muted, palette()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        const QString key = option.key.isNull() ? QString::number(m_position + 1) : QString(option.key);
        painter.drawText(cap, Qt::AlignCenter, isChecked() ? u"✓"_s : key);

        const QRect room = rect().adjusted(cap.right() + 6, 0, -3, 0);
        painter.setPen(palette().color(solid ? QPalette::Base : QPalette::Text));
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(option.label, Qt::ElideRight, room.width()));
    }

private:
    int m_position;
    bool m_inherited = false;
};

AnswerButtons::AnswerButtons(Walkthrough &walkthrough) : m_walkthrough(walkthrough), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    connect(&walkthrough, &Walkthrough::changed, this, &AnswerButtons::refresh);
}

AnswerButtons::Button *AnswerButtons::addButton()
{
    const int position = static_cast<int>(m_buttons.size());
    auto *made = new Button(position);
    m_grid->addWidget(made, position / 3, position % 3);
    // A second click takes the answer back. A second key press does not, as it may be a slip.
    connect(made, &Button::clicked, this, [this, made] {
        const bool given = m_walkthrough.row()->own.value == made->option.id;
        m_walkthrough.choose(given ? OptionId() : made->option.id);
    });
    connect(made->keys, &QShortcut::activated, this, [this, made] { m_walkthrough.choose(made->option.id); });
    return made;
}

void AnswerButtons::refresh()
{
    const Row *row = m_walkthrough.row();
    if (!row)
        return;
    const QList<Option> &options = row->item->options;
    while (m_buttons.size() < options.size())
        m_buttons << addButton();
    for (qsizetype i = 0; i < m_buttons.size(); ++i) {
        if (i < options.size())
            m_buttons[i]->showOption(options.at(i), row->chosen == &options.at(i), row->inherited);
        m_buttons[i]->setVisible(i < options.size());
    }
    setEnabled(row->applies);
}

} // namespace caveat
