#include "ui/compare/Presentation.h"

#include "core/base/Literals.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"
#include "ui/compare/Slides.h"

#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace caveat {

Presentation::Presentation(Discussion &discussion, QWidget *parent)
    : QWidget(parent, Qt::Window),
      m_discussion(discussion),
      m_paper(discussion.paper().id),
      m_itemSlide(new ItemSlide(discussion)),
      m_otherSlide(new QWidget)
{
    setObjectName("presentation"_L1);
    setWindowTitle(tr("Presentation"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setFocusPolicy(Qt::StrongFocus);
    setGeometry(parent->screen()->geometry());
    for (const ComparedItem &item : discussion.comparison().mostDisputedFirst()) {
        if (item.isDisputed())
            m_agenda << item.item->id;
    }

    column(m_otherSlide);
    QVBoxLayout *layout = column(this, 14);
    layout->setContentsMargins(40, 28, 40, 16);
    // The screen sets the size, whatever a slide would like.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_itemSlide, 1);
    layout->addWidget(m_otherSlide, 1);
    layout->addWidget(m_footer = makeFooter());
    addKeys();
    connect(&discussion, &Discussion::changed, this, &Presentation::follow);
    goTo(0);
}

QWidget *Presentation::makeFooter()
{
    m_hint = new Label({}, TextStyle::Body, Tone::Muted);
    m_hint->setObjectName("slideHint"_L1);
    m_names = button({}, "slideNames");
    m_back = button(tr("← Back"), "slideBack");
    m_next = primaryButton({}, "slideNext");
    QPushButton *leave = button(tr("Leave (Esc)"), "slideLeave");
    connect(m_names, &QPushButton::clicked, this, [this] {
        m_withNames = !m_withNames;
        refresh();
    });
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_slide - 1); });
    connect(m_next, &QPushButton::clicked, this, &Presentation::forward);
    connect(leave, &QPushButton::clicked, this, &Presentation::close);

    auto *footer = new QWidget;
    auto *layout = new QHBoxLayout(footer);
    layout->setContentsMargins({});
    layout->addWidget(m_hint, 1);
    for (QPushButton *control : {leave, m_names, m_back, m_next}) {
        control->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(control);
    }
    return footer;
}

void Presentation::addKeys()
{
    const auto addKey = [this](const QList<QKeySequence> &keys, const std::function<void()> &act) {
        auto *shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    // A remote control sends Page Down and Page Up. One press too many must not end the meeting.
    addKey({Qt::Key_Space, Qt::Key_Right, Qt::Key_PageDown}, [this] {
        if (!isLast())
            forward();
    });
    addKey({Qt::Key_Left, Qt::Key_PageUp}, [this] { m_back->click(); });
    addKey({Qt::Key_End}, [this] { goTo(m_agenda.size() + 1); });
    addKey({Qt::Key_Down}, [this] { m_itemSlide->turnPassage(1); });
    addKey({Qt::Key_Up}, [this] { m_itemSlide->turnPassage(-1); });
    addKey({Qt::Key_H}, [this] { m_names->click(); });
    addKey({Qt::Key_Escape}, [this] { close(); });
    addKey({QKeySequence::Undo}, [this] { m_discussion.workspace().undoStack().undo(); });
    for (int position = 0; position < 9; ++position) {
        addKey({Qt::Key_1 + position}, [this, position] {
            if (isRevealed())
                m_discussion.agree(m_agenda.at(m_slide - 1), position);
        });
    }
}

const ComparedItem *Presentation::currentItem() const
{
    return m_discussion.comparison().find(m_agenda.value(m_slide - 1));
}

bool Presentation::isRevealed() const
{
    return m_revealed.contains(m_agenda.value(m_slide - 1));
}

void Presentation::forward()
{
    if (isLast()) {
        close();
    } else if (currentItem() && !isRevealed()) {
        m_revealed.insert(currentItem()->item->id);
        refresh();
    } else {
        goTo(m_slide + 1);
    }
}

void Presentation::goTo(qsizetype slide)
{
    TypingSaver::commitAll(this);
    m_slide = slide;
    refresh();
    setFocus();
}

void Presentation::follow()
{
    if (m_discussion.paper().id != m_paper || !m_discussion.comparison().checklist)
        close();
    // The verdict is being typed on the last slide, and must not be built again under the hand.
    else if (!isLast() || hasFocus())
        refresh();
}

void Presentation::resizeEvent(QResizeEvent * /*event*/)
{
    refresh();
}

void Presentation::refresh()
{
    TypingSaver::commitAll(this);
    clearLayout(m_otherSlide->layout());
    const ComparedItem *item = currentItem();
    m_itemSlide->setVisible(item);
    m_otherSlide->setVisible(!item);
    if (item)
        m_itemSlide->showItem(*item, isRevealed(), m_withNames);
    else
        m_otherSlide->layout()->addWidget(isLast() ? findingsSlide(m_discussion, this)
                                                   : titleSlide(m_discussion, this, m_withNames));
    refreshFooter();
}

void Presentation::refreshFooter()
{
    const ComparedItem *item = currentItem();
    m_footer->setFont(slideFont(this, 16));
    m_hint->setFont(m_footer->font());
    m_names->setText(m_withNames ? tr("Hide names (H)") : tr("Show names (H)"));
    m_back->setEnabled(m_slide > 0);
    m_next->setMinimumWidth(m_next->fontMetrics().horizontalAdvance(tr("Reveal the vote")) + 32);
    m_next->setText(isLast() ? tr("Finish") : item && !isRevealed() ? tr("Reveal the vote") : tr("Next →"));
    if (!item) {
        m_hint->setText(isLast() ? QString() : tr("Space or → goes on. End skips to the findings."));
        return;
    }
    const QString state = !isRevealed()            ? tr("The vote is hidden. Space reveals it.")
                          : item->consensus.option ? tr("Consensus: %1").arg(item->consensus.option->label)
                                                   : tr("Press an answer’s number to record the consensus.");
    m_hint->setText(tr("Item %1 of %2 · %3").arg(QString::number(m_slide), QString::number(m_agenda.size()), state));
}

} // namespace caveat
