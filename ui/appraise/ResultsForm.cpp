#include "ui/appraise/ResultsForm.h"

#include "core/base/Literals.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"

#include <QComboBox>
#include <QLineEdit>

namespace caveat {

ResultsForm::ResultsForm(Walkthrough &walkthrough) : m_walkthrough(walkthrough), m_list(new QVBoxLayout)
{
    auto *header = new QHBoxLayout;
    header->addWidget(caption(tr("Results")), 1);
    header->addWidget(smallButton(tr("Add a result"), "addResult", this, [this] { add(); }));

    QVBoxLayout *layout = column(this);
    layout->addLayout(header);
    layout->addWidget(new Label(tr("List a paper's models, outcomes or test sets if you want to rate them apart. Each "
                                   "takes the whole study's answers unless you give it its own."),
                                TextStyle::Small, Tone::Muted));
    layout->addLayout(m_list);
    connect(&walkthrough, &Walkthrough::aboutToMove, this, [this] { TypingSaver::commitAll(this); });
    connect(&walkthrough, &Walkthrough::changed, this, &ResultsForm::refresh);
}

void ResultsForm::add()
{
    const Paper &paper = m_walkthrough.paper();
    const int position = paper.results.nextPosition();
    const Result result{.id = ResultId::create(), .name = tr("Result %1").arg(position + 1), .position = position};
    m_walkthrough.workspace().edit(tr("add result"), paper.id, result);
    QLineEdit *name = m_lines.constLast().nameField;
    name->show();
    name->setFocus();
    name->selectAll();
}

void ResultsForm::refresh()
{
    const QList<Result> results = m_walkthrough.paper().results.inOrder();
    if (!std::ranges::equal(results, m_lines, {}, &Result::id, &Line::id)) {
        m_lines.clear();
        clearLayout(m_list);
        for (const Result &result : results)
            m_lines << addLine(m_walkthrough.paper().id, result.id);
    }
    for (qsizetype i = 0; i < results.size(); ++i) {
        const std::optional<Testing> testing = results.at(i).testing;
        m_lines.at(i).name->show(results.at(i).name);
        m_lines.at(i).testing->setCurrentIndex(testing ? static_cast<int>(*testing) + 1 : 0);
    }
}

ResultsForm::Line ResultsForm::addLine(const PaperId &paper, const ResultId &id)
{
    Workspace &workspace = m_walkthrough.workspace();
    const auto amend = [&workspace, paper, id](const auto &change, const QString &typedField) {
        if (const Result *stored = workspace.paper(paper).results.find(id)) {
            Result result = *stored;
            change(result);
            workspace.edit(tr("change result"), paper, result, typedField);
        }
    };

    auto *name = new QLineEdit;
    name->setObjectName("resultName"_L1);
    name->setAccessibleName(tr("Name of the result"));
    auto *saver = new TypingSaver(name, [amend](const QString &typed) {
        // An empty name would read as the whole study.
        if (!typed.trimmed().isEmpty())
            amend([&](Result &result) { result.name = typed.simplified(); }, u"name"_s);
    });

    auto *testing = new QComboBox;
    testing->setObjectName("resultTesting"_L1);
    testing->setAccessibleName(tr("How the result was tested"));
    testing->addItems({tr("Tested how?"), tr("Apparent"), tr("Internal"), tr("External")});
    testing->setToolTip(
        QStringList{label(Testing::Apparent), label(Testing::Internal), label(Testing::External)}.join(u'\n'));
    connect(testing, &QComboBox::activated, this, [amend](int index) {
        amend(
            [index](Result &result) {
                result.testing = index > 0 ? std::optional(static_cast<Testing>(index - 1)) : std::nullopt;
            },
            {});
    });

    auto *line = new QHBoxLayout;
    line->addWidget(name, 1);
    line->addWidget(testing);
    line->addWidget(smallButton(tr("Remove"), "removeResult", this,
                                [&workspace, paper, id] { workspace.erase(tr("remove result"), paper, Result{id}); }));
    m_list->addLayout(line);
    return {id, name, saver, testing};
}

} // namespace caveat
