#include "ui/appraise/ChecklistPanel.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "ui/appraise/ResultsForm.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

namespace caveat {

ChecklistPanel::ChecklistPanel(Walkthrough &walkthrough, Dialogs &dialogs)
    : m_walkthrough(walkthrough),
      m_dialogs(dialogs),
      m_about(new QVBoxLayout),
      m_detail(new QVBoxLayout),
      m_perResult(new QWidget)
{
    QPushButton *start = primaryButton(tr("To the questions →"), "toQuestions");
    connect(start, &QPushButton::clicked, this, [this] { m_walkthrough.next(); });
    addReviewQuestion();

    auto *actions = new QHBoxLayout;
    actions->addWidget(smallButton(tr("Save as a file…"), "saveChecklist", this, [this] { saveCopy(); }));
    actions->addWidget(smallButton(tr("Remove from this paper"), "removeChecklist", this, [this] {
        const QString question = tr("Remove this checklist from the paper, with your answers to it?");
        if (m_walkthrough.sheet()->progress().done == 0 || m_dialogs.confirm(this, question, tr("Remove")))
            m_walkthrough.discardChecklist();
    }));
    actions->addStretch();

    QVBoxLayout *layout = column(this, 12);
    layout->setContentsMargins(12, 8, 12, 12);
    m_about->setSpacing(4);
    m_detail->setSpacing(4);
    layout->addLayout(m_about);
    layout->addWidget(m_perResult);
    layout->addWidget(start, 0, Qt::AlignLeft);
    layout->addLayout(m_detail);
    layout->addLayout(actions);
    layout->addStretch();
    connect(&walkthrough, &Walkthrough::changed, this, &ChecklistPanel::refresh);
}

void ChecklistPanel::addReviewQuestion()
{
    Workspace &workspace = m_walkthrough.workspace();
    auto *field = new QPlainTextEdit;
    field->setObjectName("reviewQuestion"_L1);
    field->setAccessibleName(tr("Review question"));
    field->setPlaceholderText(
        tr("Intended use, patients, predictors and outcome. Applicability is judged against this."));
    field->setFixedHeight(fontMetrics().height() * 4);
    auto *saver = new TypingSaver(field, [&workspace](const QString &typed) { workspace.setReviewQuestion(typed); });
    const auto showStored = [&workspace, saver] { saver->show(workspace.reviewQuestion()); };
    connect(&workspace, &Workspace::reloaded, saver, showStored);
    connect(&workspace, &Workspace::projectChanged, saver, showStored);
    showStored();

    QVBoxLayout *layout = column(m_perResult);
    layout->addWidget(caption(tr("Review question, for the whole project")));
    layout->addWidget(field);
    layout->addWidget(new ResultsForm(m_walkthrough));
}

void ChecklistPanel::refresh()
{
    const Sheet *sheet = m_walkthrough.sheet();
    if (!sheet || m_walkthrough.row() || std::exchange(m_shown, sheet->appraisal()) == sheet->appraisal())
        return;
    const Checklist &checklist = sheet->checklist();
    const auto add = [](QVBoxLayout *layout, const QString &text, TextStyle style, std::optional<Tone> tone = {}) {
        if (!text.isEmpty())
            layout->addWidget(new Label(text, style, tone));
    };
    clearLayout(m_about);
    add(m_about, checklist.name, TextStyle::Heading);
    add(m_about, checklist.subtitle, TextStyle::Body, Tone::Muted);
    add(m_about, checklist.purpose, TextStyle::Body);
    addViews(*sheet);
    m_perResult->setVisible(checklist.perResult);

    clearLayout(m_detail);
    for (const Section &section : checklist.sections) {
        add(m_detail, section.name, TextStyle::Strong, Tone::Muted);
        add(m_detail, section.intro, TextStyle::Body);
    }
    m_detail->addSpacing(8);
    add(m_detail, tr("Source, and version %1 of the wording").arg(checklist.version), TextStyle::Strong, Tone::Muted);
    add(m_detail, checklist.citation, TextStyle::Small);
    add(m_detail, checklist.provenance, TextStyle::Small);
}

void ChecklistPanel::addViews(const Sheet &sheet)
{
    if (sheet.checklist().views.isEmpty())
        return;
    QList<View> views = sheet.checklist().views;
    views.prepend({.name = sheet.checklist().name});
    for (const View &view : std::as_const(views)) {
        const auto count = static_cast<int>(view.id.isNull() ? sheet.rows().size() : view.items.size());
        auto *choice = new QRadioButton(withoutMnemonic(tr("%1: %n item(s)", nullptr, count).arg(view.name)));
        choice->setObjectName("view"_L1);
        choice->setChecked(view.id == sheet.appraisal().view);
        connect(choice, &QRadioButton::clicked, this, [this, id = view.id] {
            Appraisal appraisal = m_walkthrough.sheet()->appraisal();
            appraisal.view = id;
            m_walkthrough.workspace().edit(tr("change view"), m_walkthrough.paper().id, appraisal);
        });
        m_about->addWidget(choice);
    }
    m_about->addWidget(new Label(tr("These share one set of answers."), TextStyle::Small, Tone::Muted));
}

void ChecklistPanel::saveCopy()
{
    const Checklist checklist = m_walkthrough.sheet()->checklist();
    const QString path = m_dialogs.saveFile(this, tr("Save the checklist, to start your own from"),
                                            checklist.id.text + ".json"_L1, tr("Checklist (*.json)"));
    if (path.isEmpty())
        return;
    if (const Expected<> saved = writeFile(path, checklist.json); !saved)
        emit failed(saved.error().message);
}

} // namespace caveat
