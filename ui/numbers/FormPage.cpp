#include "ui/numbers/FormPage.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Tones.h"
#include "ui/common/TypingSaver.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>

namespace caveat {
namespace {

QBoxLayout *bareColumn(QWidget *owner, int spacing = 10)
{
    auto *column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

Label *selectable(Label *label, const char *name)
{
    label->setObjectName(QLatin1StringView(name));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

/// As wide as its content, so that only the result takes up spare width.
class FormScrollArea : public QScrollArea
{
public:
    explicit FormScrollArea(QWidget *content)
    {
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize sizeHint() const override
    {
        const int least = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
        return {std::max(least, 26 * fontMetrics().height()), 0};
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show))
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

FormPage::FormPage(NumbersTool tool)
    : ToolPage(tool),
      m_form(bareColumn(nullptr)),
      m_details(bareColumn(new QWidget)),
      m_card(new Card(Tone::Muted)),
      m_headline(selectable(new Label({}, TextStyle::Heading), "outcomeHeadline")),
      m_sentence(selectable(new Label, "outcomeSentence")),
      m_working(new QWidget),
      m_workingLines(bareColumn(nullptr, 4))
{
    QBoxLayout *left = bareColumn(new QWidget, 0);
    left->addLayout(m_form);
    left->addStretch(1);

    auto *words = new QVBoxLayout(m_card);
    words->setContentsMargins(16, 10, 12, 11);
    words->setSpacing(4);
    words->addWidget(m_headline);
    words->addWidget(m_sentence);
    QBoxLayout *working = bareColumn(m_working, 5);
    working->setContentsMargins(4, 2, 4, 0);
    working->addWidget(new Label(tr("Working"), TextStyle::Strong));
    working->addLayout(m_workingLines);
    QBoxLayout *right = bareColumn(new QWidget);
    right->addWidget(m_card);
    right->addWidget(m_details->parentWidget());
    right->addWidget(m_working);
    right->addStretch(1);

    QScrollArea *result = scrolling(right->parentWidget());
    result->setAccessibleName(tr("Result"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(new FormScrollArea(left->parentWidget()));
    layout->addWidget(result, 1);
}

QJsonObject FormPage::inputsOf(const Fields &fields)
{
    QJsonObject inputs;
    for (const auto &[name, text] : fields.asKeyValueRange())
        inputs[name] = text;
    return inputs;
}

QGridLayout *FormPage::addGroup(const QString &title, QBoxLayout *into)
{
    auto *card = new Card;
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(12, 9, 12, 11);
    column->addWidget(new Label(title, TextStyle::Strong));
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(5);
    column->addLayout(grid);
    column->addStretch();
    (into ? into : m_form)->addWidget(card);
    return grid;
}

void FormPage::addControl(QWidget *control, const QString &name, const QString &accessibleName)
{
    control->setObjectName(name);
    control->setAccessibleName(accessibleName);
    if (m_controls.isEmpty())
        setFocusProxy(control);
    m_controls[name] = control;
}

QLineEdit *FormPage::makeField(const QString &name, const QString &accessibleName, const QString &placeholder)
{
    auto *field = new QLineEdit;
    addControl(field, name, accessibleName);
    field->setPlaceholderText(placeholder);
    field->setMaxLength(40);
    field->setMinimumWidth(fontMetrics().horizontalAdvance(u"0000000"_s) + 8);
    connect(field, &QLineEdit::textChanged, this, &FormPage::recalculate);
    new TypingSaver(field, [this](const QString &) { emit typingEnded(); });
    return field;
}

QComboBox *FormPage::makeChoice(const QString &name, const QString &accessibleName, const QList<Choice> &choices)
{
    auto *box = new QComboBox;
    addControl(box, name, accessibleName);
    for (const Choice &choice : choices)
        box->addItem(choice.text, choice.value);
    connect(box, &QComboBox::currentIndexChanged, this, &FormPage::recalculate);
    connect(box, &QComboBox::activated, this, &ToolPage::typingEnded);
    return box;
}

QLabel *FormPage::place(QGridLayout *grid, int row, int column, QWidget *field)
{
    auto *label = new Label(field->accessibleName());
    label->setWordWrap(false);
    label->setBuddy(field);
    grid->addWidget(label, row, column);
    grid->addWidget(field, row, column + 1);
    return label;
}

void FormPage::restore(const QJsonObject &inputs)
{
    {
        const QScopedValueRollback filling(m_isFilling, true);
        for (const auto &[name, control] : m_controls.asKeyValueRange()) {
            const QString text = inputs[name].toString(m_defaults.value(name));
            if (auto *box = qobject_cast<QComboBox *>(control))
                box->setCurrentIndex(std::max(box->findData(text), 0));
            else
                qobject_cast<QLineEdit *>(control)->setText(text);
        }
    }
    calculate();
}

void FormPage::recalculate()
{
    if (!m_isFilling)
        calculate();
}

Fields FormPage::fields() const
{
    Fields typed;
    for (const auto &[name, control] : m_controls.asKeyValueRange()) {
        const auto *box = qobject_cast<QComboBox *>(control);
        const QString text = box ? box->currentData().toString() : qobject_cast<QLineEdit *>(control)->text().trimmed();
        if (!text.isEmpty() && control->isVisibleTo(this))
            typed[name] = text;
    }
    return typed;
}

void FormPage::showOutcome(const Explanation &explanation, std::optional<Tone> tone)
{
    Explanation words = explanation;
    if (explanation.concern)
        words.headline = u"%1 %2"_s.arg(symbol(*explanation.concern), explanation.headline);
    showWords(words, explanation.concern ? toneOf(*explanation.concern) : tone.value_or(Tone::Accent));
    m_details->parentWidget()->show();
    publish(inputsOf(fields()), explanation);
}

void FormPage::showProblem(const FieldError &error)
{
    if (error.isMissing)
        return showNote(tr("More is needed"), error.message);
    const QWidget *control = m_controls.value(error.field);
    showWords({control ? tr("Check “%1”").arg(control->accessibleName()) : tr("Check the figures"), error.message},
              Tone::Query, error.field);
    m_details->parentWidget()->hide();
    publish(inputsOf(fields()), std::nullopt);
}

void FormPage::showNote(const QString &headline, const QString &text)
{
    showWords({headline, text}, Tone::Muted);
    m_details->parentWidget()->hide();
    publish(inputsOf(fields()), std::nullopt);
}

void FormPage::showWords(const Explanation &words, Tone tone, const QString &faultyField)
{
    m_card->setTone(tone);
    m_headline->setTone(tone);
    m_headline->setText(words.headline);
    m_sentence->setText(words.sentence);
    m_working->setVisible(m_showsWorking && !words.working.isEmpty());
    // The labels are reused, since this runs on every key.
    while (m_showsWorking && m_workingLines->count() < words.working.size())
        m_workingLines->addWidget(selectable(new Label, "workingLine"));
    for (int i = 0; i < m_workingLines->count(); ++i)
        static_cast<Label *>(m_workingLines->itemAt(i)->widget())->setTextOrHide(words.working.value(i));
    for (const auto &[name, control] : m_controls.asKeyValueRange()) {
        QPalette marked;
        if (name == faultyField)
            marked.setColor(QPalette::Base, toneBackground(Tone::Critical, palette()));
        if (name == faultyField || control->testAttribute(Qt::WA_SetPalette))
            control->setPalette(marked);
    }
}

} // namespace caveat
