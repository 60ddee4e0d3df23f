#include "ui/appraise/QuestionPanel.h"

#include "core/base/Literals.h"
#include "ui/appraise/AnswerButtons.h"
#include "ui/appraise/AnswerNotices.h"
#include "ui/appraise/Guidance.h"
#include "ui/appraise/Notes.h"
#include "ui/appraise/QuotesBox.h"
#include "ui/appraise/SuggestionBox.h"
#include "ui/common/Parts.h"
#include "ui/glossary/TermCard.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace caveat {

QuestionPanel::QuestionPanel(Walkthrough &walkthrough, const PaperSearch &search)
    : m_walkthrough(walkthrough),
      m_position(new Label({}, TextStyle::Small, Tone::Muted)),
      m_question(new LinkedText(TextStyle::Heading)),
      m_term(new TermCard(TermCard::Closable::Yes)),
      m_quotes(new QuotesBox(walkthrough)),
      m_suggestions(new SuggestionBox(walkthrough, search)),
      m_guidance(new Guidance),
      m_notes(new Notes(walkthrough))
{
    m_position->setObjectName("position"_L1);
    m_question->setObjectName("question"_L1);
    // Room for two lines keeps the answers under the mouse from one question to the next.
    m_question->setMinimumHeight(m_question->fontMetrics().lineSpacing() * 2 + 2);
    m_question->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_scroll = scrolling(makeEvidence());
    // A bar that came and went would have every text wrapped twice.
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    QVBoxLayout *layout = column(this, 8);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addWidget(m_position);
    layout->addWidget(m_question);
    layout->addWidget(new AnswerButtons(walkthrough));
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_term);
    layout->addWidget(m_notes);
    layout->addLayout(makeNavigation());
    addKeys();

    connect(m_question, &LinkedText::termRequested, m_term, &TermCard::showTerm);
    connect(m_guidance, &Guidance::termRequested, m_term, &TermCard::showTerm);
    connect(m_guidance, &Guidance::toolRequested, this, &QuestionPanel::toolRequested);
    connect(m_quotes, &QuotesBox::quoteRequested, this, &QuestionPanel::quoteRequested);
    connect(m_suggestions, &SuggestionBox::quoteRequested, this, &QuestionPanel::quoteRequested);
    connect(&walkthrough, &Walkthrough::moved, this, &QuestionPanel::showQuestion);
    connect(&walkthrough, &Walkthrough::changed, this, &QuestionPanel::showPosition);
}

QWidget *QuestionPanel::makeEvidence()
{
    auto *evidence = new QWidget;
    QVBoxLayout *layout = column(evidence, 10);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(new AnswerNotices(m_walkthrough));
    layout->addWidget(m_suggestions);
    layout->addWidget(m_quotes);
    layout->addWidget(m_guidance);
    layout->addStretch();
    return evidence;
}

QLayout *QuestionPanel::makeNavigation()
{
    QPushButton *back = button(tr("← Back"), "back");
    QPushButton *unanswered = button(tr("Next unanswered (J)"), "nextUnanswered");
    m_next = primaryButton({}, "next");
    const auto bind = [this](QPushButton *trigger, const QList<QKeySequence> &keys, const auto &run) {
        trigger->setFocusPolicy(Qt::TabFocus);
        connect(trigger, &QPushButton::clicked, this, run);
        auto *shortcut = new QShortcut(trigger);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, run);
    };
    bind(back, {Qt::Key_Left}, [this] { m_walkthrough.previous(); });
    bind(unanswered, {Qt::Key_J}, [this] {
        if (!m_walkthrough.nextUnanswered())
            emit finished();
    });
    // With Ctrl it also works from inside a note.
    bind(m_next, {Qt::Key_Right, Qt::Key_Return, Qt::Key_Enter, Qt::CTRL | Qt::Key_Return}, [this] {
        if (!m_walkthrough.next())
            emit finished();
    });

    auto *layout = new QHBoxLayout;
    layout->addWidget(back);
    layout->addStretch();
    layout->addWidget(unanswered);
    layout->addWidget(m_next);
    return layout;
}

void QuestionPanel::addKeys()
{
    const auto key = [this](const QKeySequence &keys, const auto &run) { new QShortcut(keys, this, this, run); };
    key(Qt::Key_S, [this] { m_suggestions->step(1); });
    key(Qt::SHIFT | Qt::Key_S, [this] { m_suggestions->step(-1); });
    key(Qt::Key_T, [this] { m_quotes->takeOver(); });
    key(Qt::Key_W, [this] { m_notes->startWriting(); });
    key(Qt::Key_B, [this] {
        m_walkthrough.editAnswer(tr("come-back mark"), [](Answer &answer) { answer.comeBack = !answer.comeBack; });
    });
    key(Qt::Key_Delete, [this] { m_walkthrough.choose({}); });
    new QShortcut(
        Qt::Key_Escape, this, this,
        [this] {
            m_term->hide();
            m_scroll->setFocus();
        },
        Qt::WidgetWithChildrenShortcut);
    setFocusProxy(m_scroll);
}

void QuestionPanel::showQuestion()
{
    const Row *row = m_walkthrough.row();
    if (!row)
        return;
    // Or the next answer's key would be typed into the note.
    if (m_notes->isAncestorOf(window()->focusWidget()))
        m_scroll->setFocus();
    m_term->hide();
    m_question->setPlain(row->item->question);
    m_guidance->showItem(m_walkthrough.sheet()->checklist(), *row->item);
    m_scroll->verticalScrollBar()->setValue(0);
}

void QuestionPanel::showPosition()
{
    const Row *current = m_walkthrough.row();
    if (!current)
        return;
    const Sheet &sheet = *m_walkthrough.sheet();
    int number = 0;
    int count = 0;
    for (const Row &row : sheet.rows()) {
        if (row.item->section == current->item->section && (row.applies || &row == current))
            ++count;
        if (&row == current)
            number = count;
    }
    QStringList parts{sheet.name(), sheet.checklist().sections.at(current->item->section).name,
                      tr("%1 of %2").arg(number).arg(count)};
    if (sheet.checklist().numbered && current->item->role != ItemRole::Judgement)
        parts.insert(1, tr("item %1").arg(current->item->id.text));
    if (current->item->addition)
        parts << tr("our addition");
    if (const Result *result = m_walkthrough.paper().results.find(sheet.result()))
        parts << tr("for %1").arg(result->name);
    m_position->setText(parts.join(u" · "_s));
    m_next->setText(m_walkthrough.isLastQuestion() ? tr("Summary →") : tr("Next →"));
}

} // namespace caveat
