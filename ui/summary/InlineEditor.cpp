#include "ui/summary/InlineEditor.h"

#include "core/appraisal/Wording.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace caveat {
namespace {

QComboBox *severityBox(Severity current)
{
    auto *box = new QComboBox;
    box->setObjectName("severityChoice");
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const Severity severity : {Severity::Minor, Severity::Major, Severity::Critical})
        box->addItem(symbol(severity) + u' ' + label(severity), static_cast<int>(severity));
    box->setCurrentIndex(box->findData(static_cast<int>(current)));
    return box;
}

Severity chosenSeverity(const QComboBox *box)
{
    return static_cast<Severity>(box->currentData().toInt());
}

QLineEdit *requiredField(const QString &text, const QString &hint, const char *name)
{
    auto *field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    return field;
}

} // namespace

InlineEditor::InlineEditor() : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(0, 6, 0, 2);
}

InlineEditor *InlineEditor::forSeverity(const Point &point, bool canReset, SummaryActions &actions)
{
    QList<AnswerId> answers;
    for (const Ground &ground : point.grounds)
        answers << ground.answer;
    QComboBox *severity = severityBox(point.severity);
    QLineEdit *reason = requiredField(point.grounds.first().changedSeverity.value_or(SeverityChange()).reason,
                                      tr("Required. It is shown in the report."), "severityReason");
    auto *editor = new InlineEditor;
    editor->m_form->addRow(tr("Severity"), severity);
    editor->m_form->addRow(tr("Reason"), reason);
    editor->setFocusProxy(severity);
    const auto save = [=, &actions] {
        emit actions.setSeverity(answers, SeverityChange{chosenSeverity(severity), reason->text().trimmed()});
    };
    const std::function<void()> reset = [answers, &actions] { emit actions.setSeverity(answers, std::nullopt); };
    editor->addButtons(reason, save, canReset ? reset : nullptr);
    return editor;
}

InlineEditor *InlineEditor::forRemark(const Remark &remark, SummaryActions &actions)
{
    auto *editor = new InlineEditor;
    QLineEdit *title = requiredField(remark.title, tr("The point in one line"), "remarkTitle");
    editor->m_form->addRow(tr("Headline"), title);
    editor->setFocusProxy(title);
    QComboBox *severity = severityBox(remark.severity);
    editor->m_form->addRow(tr("Severity"), severity);
    editor->m_form->setRowVisible(severity, remark.kind == RemarkKind::Flag);
    auto *detail = new QPlainTextEdit(remark.detail);
    detail->setObjectName("remarkDetail");
    detail->setTabChangesFocus(true);
    detail->setFixedHeight(5 * detail->fontMetrics().height());
    editor->m_form->addRow(tr("Detail"), detail);
    editor->addButtons(title, [=, &actions] {
        Remark edited = remark;
        edited.title = title->text().trimmed();
        edited.severity = chosenSeverity(severity);
        edited.detail = detail->toPlainText().trimmed();
        emit actions.saveRemark(edited);
    });
    return editor;
}

void InlineEditor::addButtons(QLineEdit *required, const std::function<void()> &save,
                              const std::function<void()> &reset)
{
    auto *row = new QHBoxLayout;
    const auto add = [&](QPushButton *trigger, const std::function<void()> &act) {
        row->addWidget(trigger);
        connect(trigger, &QPushButton::clicked, this, [this, act] {
            finish();
            act();
        });
        return trigger;
    };
    QPushButton *saveButton = add(primaryButton(tr("Save"), "saveEditor"), save);
    if (reset)
        add(button(tr("Use the default"), "resetSeverity"), reset);
    add(button(tr("Cancel"), "cancelEditor"), [] {});
    row->addStretch();
    m_form->addRow(QString(), row);

    const auto follow = [=] { saveButton->setEnabled(!required->text().trimmed().isEmpty()); };
    follow();
    connect(required, &QLineEdit::textChanged, this, follow);
    connect(required, &QLineEdit::returnPressed, saveButton, &QPushButton::click);
}

void InlineEditor::openIn(QWidget *host, QWidget *opener)
{
    m_opener = opener;
    host->layout()->addWidget(this);
    show();
    setFocus();
    opener->hide();
    // Its place is known only once the column has been laid out again.
    QTimer::singleShot(50, this, [this] {
        for (QWidget *above = parentWidget(); above; above = above->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(above))
                area->ensureWidgetVisible(this, 0, 20);
        }
    });
}

void InlineEditor::finish()
{
    m_opener->show();
    m_opener->setFocus();
    hide();
    deleteLater();
}

void InlineEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        finish();
    else
        QWidget::keyPressEvent(event);
}

} // namespace caveat
