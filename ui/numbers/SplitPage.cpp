#include "ui/numbers/SplitPage.h"

#include "core/base/Literals.h"
#include "ui/numbers/SplitDiagram.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace caveat {

SplitPage::SplitPage() : FormPage(NumbersTool::Split), m_diagram(new SplitDiagram)
{
    auto *sizes = new QVBoxLayout;
    auto *method = new QVBoxLayout;
    auto *columns = new QHBoxLayout;
    form()->addLayout(columns);
    columns->addLayout(sizes);
    columns->addLayout(method);
    addSizes(sizes);
    addMethod(method);
    m_diagram->setObjectName("splitDiagram"_L1);
    addGroup(tr("Flow of the data"), details())->addWidget(m_diagram);
}

template <typename Enum>
void SplitPage::addChoice(QGridLayout *grid, const QString &name, const QString &text)
{
    QList<Choice> choices{{{}, tr("Not stated")}};
    for (const QString &value : allNames<Enum>())
        choices << Choice{value, label(*fromName<Enum>(value))};
    QComboBox *box = makeChoice(name, text, choices);
    box->setMinimumWidth(fontMetrics().horizontalAdvance(label(FittedOn::TrainingOnly)) + 34);
    grid->setColumnStretch(1, 1);
    place(grid, grid->rowCount(), 0, box);
}

void SplitPage::addSizes(QBoxLayout *column)
{
    QGridLayout *grid = addGroup(tr("Sizes"), column);
    grid->addWidget(new Label(tr("In all"), TextStyle::Small, Tone::Muted), 0, 1);
    grid->addWidget(new Label(tr("Events"), TextStyle::Small, Tone::Muted), 0, 2);
    for (const QString &name : allNames<Group>()) {
        const Group group = *fromName<Group>(name);
        if (group == Group::Training || group == Group::External)
            grid->setRowMinimumHeight(grid->rowCount(), 6);
        const int row = grid->rowCount();
        QLabel *caption = place(grid, row, 0, makeField(name, label(group)));
        if (group >= Group::Included)
            grid->addWidget(makeField(eventsField(group), tr("%1: events").arg(label(group))), row, 2);
        if (group == Group::Included)
            place(grid, row + 1, 0, makeField(u"non-events"_s, tr("Non-events")));
        if (group == Group::Tuning)
            caption->setToolTip(
                plainToolTip(tr("Often called the validation set: it serves to choose the model and its settings.")));
        if (group == Group::External)
            caption->setToolTip(plainToolTip(tr("From another source, so not counted among those included.")));
    }
}

void SplitPage::addMethod(QBoxLayout *column)
{
    QGridLayout *how = addGroup(tr("How the data were divided"), column);
    addChoice<Assignment>(how, u"assignment"_s, tr("Assignment"));
    addChoice<SplitLevel>(how, u"level"_s, tr("Level"));
    place(how, how->rowCount(), 0, makeField(u"training-share"_s, tr("Training share"), tr("as stated, such as 70%")));
    addChoice<TestUse>(how, u"test-use"_s, tr("Test set used"));
    QGridLayout *steps = addGroup(tr("How each step was fitted"), column);
    for (const QString &name : allNames<FittedStep>())
        addChoice<FittedOn>(steps, name, label(*fromName<FittedStep>(name)));
    steps->addWidget(
        new Label(tr("A step fitted before the split has used the test data."), TextStyle::Small, Tone::Muted),
        steps->rowCount(), 0, 1, 2);
}

void SplitPage::calculate()
{
    const FromFields<SplitInput> input = readSplitInput(fields());
    if (fields().isEmpty()) {
        return showNote(tr("Describe the split"),
                        tr("The flow diagram is drawn as you type. Sums that do not add up, steps that saw the test "
                           "data and class mixes that differ are marked on it."));
    }
    if (!input)
        return showProblem(input.error());
    const QList<SplitProblem> problems = auditSplit(*input);
    m_diagram->setSplit(*input, problems);
    showOutcome(explainSplit(*input, problems));
}

} // namespace caveat
