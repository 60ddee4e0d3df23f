#include "ui/reports/RefereeEditor.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/report/Basis.h"
#include "core/workspace/Workspace.h"
#include "ui/common/TypingSaver.h"
#include "ui/common/Widgets.h"
#include "ui/reports/PointForm.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace caveat {

struct RefereeEditor::FreeText
{
    QString name;
    QString hint;
    QString RefereeDraft::*shown;
    std::optional<QString> RefereeEdits::*stored;
};

const std::array<RefereeEditor::FreeText, 3> &RefereeEditor::freeTexts()
{
    static const std::array<FreeText, 3> texts{{
        {tr("Summary"), tr("Say in a few sentences what the study did. A count of your points follows it."),
         &RefereeDraft::opening, &RefereeEdits::opening},
        {tr("Strengths"), tr("One strength to a line."), &RefereeDraft::strengths, &RefereeEdits::strengths},
        {tr("In closing"), tr("A statement of the checklists and documents that you used follows it."),
         &RefereeDraft::closing, &RefereeEdits::closing},
    }};
    return texts;
}

RefereeEditor::RefereeEditor(Workspace &workspace)
    : m_workspace(workspace), m_list(new QListWidget), m_pages(new QStackedWidget), m_form(new PointForm)
{
    m_list->setObjectName("refereeParts"_L1);
    m_list->setAccessibleName(tr("Parts of the referee report"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSpacing(2);
    m_pages->addWidget(makeTextPage());
    m_pages->addWidget(m_form);
    setFocusProxy(m_list);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(m_list, 2);
    row->addWidget(m_pages, 3);
    connect(m_list, &QListWidget::currentRowChanged, this, &RefereeEditor::choose);
    connectPointForm();
}

QWidget *RefereeEditor::makeTextPage()
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    m_textSaver = new TypingSaver(addTextBox(column, tr("Your wording"), "refereeText"), [this](const QString &text) {
        if (m_current.text)
            storeText(text, m_current.text->name);
    });
    m_textHint = new Label({}, TextStyle::Small, Tone::Muted);
    m_resetText = button(tr("Reset"), "resetText");
    connect(m_resetText, &QPushButton::clicked, this, [this] {
        TypingSaver::commitAll(this);
        storeText(std::nullopt, {});
    });
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_textHint, 1);
    foot->addWidget(m_resetText);
    column->addLayout(foot);
    return page;
}

void RefereeEditor::connectPointForm()
{
    connect(m_form, &PointForm::typed, this, [this](PointForm::Part part, const QString &words, const QString &field) {
        const auto reword = [&](const RefereePoint &point) {
            PointText text = point.text;
            text.*part = words;
            return withWording(edits(), point, text);
        };
        editPoint(tr("rewording"), reword, m_current.point.text + u'/' + field);
    });
    connect(m_form, &PointForm::resetWanted, this, [this] {
        editPoint(tr("reset of wording"),
                  [this](const RefereePoint &point) { return withWording(edits(), point, point.proposed); });
    });
    connect(m_form, &PointForm::confirmWanted, this, [this] {
        editPoint(tr("confirming a point"),
                  [this](const RefereePoint &point) { return withWording(edits(), point, point.text); });
    });
    connect(m_form, &PointForm::dropWanted, this, [this](bool dropped) {
        editPoint(dropped ? tr("dropping a point") : tr("restoring a point"),
                  [&](const RefereePoint &point) { return withDropped(edits(), point, dropped); });
    });
    connect(m_form, &PointForm::moveWanted, this, [this](int step) {
        editPoint(tr("moving a point"),
                  [&](const RefereePoint &point) { return withMove(edits(), m_draft, point.key, step); });
        m_list->scrollToItem(m_list->currentItem());
    });
}

void RefereeEditor::showFindings(const Findings &findings)
{
    if (findings.paper.id != m_findings.paper.id)
        m_current = {};
    m_findings = findings;
    m_draft = refereeDraft(findings);
    fillList();
    showCurrent();
}

void RefereeEditor::fillList()
{
    const QSignalBlocker quiet(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    // Rows are reused, since this may happen in the middle of a click on one.
    m_rows.clear();
    const auto &[opening, strengths, closing] = freeTexts();
    addRow(opening.name, {&opening});
    addRow(strengths.name, {&strengths});
    std::optional<PointGroup> group;
    for (const RefereePoint &point : std::as_const(m_draft.points)) {
        if (std::exchange(group, point.group) != point.group)
            addRow(label(point.group), {})->setForeground(toneColor(Tone::Muted, palette()));
        addPointRow(point);
    }
    addRow(closing.name, {&closing});
    while (m_list->count() > m_rows.size())
        delete m_list->item(m_list->count() - 1);

    if (m_current == Part() || !m_rows.contains(m_current))
        m_current = m_rows.first();
    m_list->verticalScrollBar()->setValue(scrolled);
    m_list->setCurrentRow(static_cast<int>(m_rows.indexOf(m_current)));
}

QListWidgetItem *RefereeEditor::addRow(const QString &text, const Part &part)
{
    const auto index = static_cast<int>(m_rows.size());
    QListWidgetItem *item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
    m_rows << part;
    QFont face = font();
    face.setBold(part.point.isNull());
    item->setText(text);
    item->setFont(face);
    item->setData(Qt::ForegroundRole, {});
    item->setFlags(part == Part() ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    return item;
}

void RefereeEditor::addPointRow(const RefereePoint &point)
{
    QString text = clipped(point.text.heading.trimmed().isEmpty() ? point.text.observation : point.text.heading, 70);
    if (point.critical)
        text.prepend(symbol(Severity::Critical) + u' ');
    if (point.dropped)
        text = tr("Dropped: %1").arg(text);
    else if (point.undecided)
        text = tr("Keep or drop? %1").arg(text);
    else
        text = (point.outdated ? tr("%1. %2 (check the wording)") : tr("%1. %2"))
                   .arg(QString::number(*point.number), text);
    QListWidgetItem *item = addRow(text, {.point = point.key});
    if (point.dropped || point.undecided || point.outdated)
        item->setForeground(toneColor(point.dropped ? Tone::Muted : Tone::Major, palette()));
}

void RefereeEditor::choose(int row)
{
    const Part chosen = m_rows.value(row);
    if (chosen == Part())
        return;
    TypingSaver::commitAll(this);
    m_current = chosen;
    fillList();
    showCurrent();
    if (m_current.text)
        emit partChosen(m_draft.*m_current.text->shown);
    else if (const RefereePoint *point = m_draft.find(m_current.point); point && point->number)
        emit partChosen(point->text.heading);
}

void RefereeEditor::showCurrent()
{
    m_pages->setCurrentIndex(m_current.text ? 0 : 1);
    if (const FreeText *text = m_current.text) {
        m_textHint->setText(text->hint);
        m_textSaver->show(m_draft.*text->shown);
        m_resetText->setEnabled((edits().*text->stored).has_value());
    } else if (const RefereePoint *point = m_draft.find(m_current.point)) {
        m_form->showPoint(*point, m_findings.paper);
    }
}

RefereeEdits RefereeEditor::edits() const
{
    return m_workspace.paper(m_findings.paper.id).refereeEdits.valueOr(m_findings.review);
}

void RefereeEditor::storeText(const std::optional<QString> &text, const QString &typedField)
{
    RefereeEdits changed = edits();
    changed.*m_current.text->stored = text;
    m_workspace.edit(text ? tr("rewording") : tr("reset of wording"), m_findings.paper.id, changed, typedField);
}

void RefereeEditor::editPoint(const QString &description,
                              const std::function<RefereeEdits(const RefereePoint &)> &change,
                              const QString &typedField)
{
    if (typedField.isEmpty())
        TypingSaver::commitAll(this);
    // The screen does not follow changes while it is hidden, which is when the last typing is stored.
    m_draft = refereeDraft(m_findings, edits());
    if (const RefereePoint *point = m_draft.find(m_current.point)) {
        if (const RefereeEdits changed = change(*point); changed != edits())
            m_workspace.edit(description, m_findings.paper.id, changed, typedField);
    }
}

} // namespace caveat
