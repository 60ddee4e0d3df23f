#include "ui/numbers/TablePage.h"

#include "core/base/Literals.h"
#include "core/stats/TwoByTwoText.h"
#include "ui/numbers/IconArray.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace caveat {

TablePage::TablePage()
    : FormPage(NumbersTool::Table), m_icons(new IconArray), m_perThousand(new Label), m_atOwnPrevalence(new Label)
{
    addCounts();
    QGridLayout *patients = addGroup(tr("Of 1,000 patients"));
    m_patients = patients->parentWidget();
    m_icons->setObjectName("iconArray"_L1);
    patients->addWidget(m_icons);
    patients->addWidget(m_perThousand);
    details()->addWidget(m_atOwnPrevalence);
    m_atOwnPrevalence->setContentsMargins(4, 0, 4, 0);
    addMeasures();
    hideWorking();
}

QJsonObject TablePage::reconstructed(const TwoByTwo &table)
{
    QJsonObject inputs = cellsJson(table);
    for (QJsonValueRef cell : inputs)
        cell = QString::number(cell.toInteger());
    inputs[u"origin"] = u"reconstructed"_s;
    return inputs;
}

void TablePage::addCounts()
{
    QGridLayout *grid = addGroup(tr("Counts"));
    grid->addWidget(new Label(tr("Has the condition"), TextStyle::Body, Tone::Muted), 0, 1);
    grid->addWidget(new Label(tr("Does not"), TextStyle::Body, Tone::Muted), 0, 2);
    grid->addWidget(new QLabel(tr("Model says yes")), 1, 0);
    grid->addWidget(makeField(u"tp"_s, tr("True positives"), tr("found (TP)")), 1, 1);
    grid->addWidget(makeField(u"fp"_s, tr("False positives"), tr("false alarms (FP)")), 1, 2);
    grid->addWidget(new QLabel(tr("Model says no")), 2, 0);
    grid->addWidget(makeField(u"fn"_s, tr("False negatives"), tr("missed (FN)")), 2, 1);
    grid->addWidget(makeField(u"tn"_s, tr("True negatives"), tr("cleared (TN)")), 2, 2);
    grid->setRowMinimumHeight(3, 4);
    const auto placeWide = [grid](int row, QWidget *field) {
        place(grid, row, 0, field);
        grid->addWidget(field, row, 1, 1, 2);
    };
    placeWide(
        4, makeChoice(u"origin"_s, tr("Source"),
                      {{{}, tr("As the paper reports them")}, {u"reconstructed"_s, tr("Worked out from its scores")}}));
    placeWide(5, makeField(u"prevalence"_s, tr("Your prevalence"), tr("among your patients, such as 5%")));
}

void TablePage::addMeasures()
{
    QGridLayout *grid = addGroup(tr("Measures"), details());
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(3, 1);
    const auto cell = [grid](int row, int column, const QString &text, TextStyle style, std::optional<Tone> tone) {
        auto *label = new Label(text, style, tone);
        label->setWordWrap(column == 3);
        label->setAlignment(Qt::AlignTop | (column == 2 ? Qt::AlignTrailing : Qt::AlignLeading));
        grid->addWidget(label, row, column);
        return label;
    };
    const QStringList headings{tr("In medicine"), tr("In machine learning"), tr("Value"), tr("95% interval")};
    for (int column = 0; column < headings.size(); ++column)
        cell(0, column, headings[column], TextStyle::Small, Tone::Muted);
    for (const Measure measure : tableMeasures) {
        const int row = grid->rowCount();
        const MeasureNames names = namesOf(measure);
        cell(row, 0, names.clinical, TextStyle::Body, {})->setToolTip(plainToolTip(names.meaning));
        cell(row, 1, names.machineLearning.isEmpty() ? tr("the same") : names.machineLearning, TextStyle::Body,
             Tone::Muted);
        const MeasureRow made{cell(row, 2, {}, TextStyle::Strong, {}), cell(row, 3, {}, TextStyle::Body, {})};
        made.value->setObjectName(nameOf(measure));
        made.limits->setObjectName(nameOf(measure) + "_limits"_L1);
        m_rows[measure] = made;
    }
}

void TablePage::calculate()
{
    const Fields typed = fields();
    const FromFields<TableInput> input = readTableInput(typed);
    m_patients->setVisible(input.has_value());
    if (!input && input.error().isMissing) {
        return showNote(tr("Type the four counts"),
                        tr("If the paper gives only scores, “Do the scores fit?” can often work the counts out."));
    }
    if (!input)
        return showProblem(input.error());
    for (const auto &[measure, row] : m_rows) {
        const Estimate estimate = estimateOf(measure, input->table);
        row.value->setText(valueText(measure, estimate.value));
        row.limits->setText(estimate.limits ? limitsText(measure, *estimate.limits) : estimate.reason);
    }
    showPatients(*input);
    Explanation explanation = explainTable(input->table, input->prevalence);
    if (typed.contains(u"origin"_s))
        explanation.sentence += u' ' + tr("These counts were worked out from the paper's scores; others may fit too.");
    showOutcome(explanation);
}

void TablePage::showPatients(const TableInput &input)
{
    const auto &[table, prevalence] = input;
    const std::optional<TwoByTwo> scaled = scaledTo(IconArray::people, table, prevalence);
    m_icons->setVisible(scaled.has_value());
    m_icons->setTable(scaled.value_or(TwoByTwo()));
    m_perThousand->setText(perThousandText(table, prevalence));
    m_icons->setAccessibleName(m_perThousand->text());
    m_atOwnPrevalence->setTextOrHide(prevalence ? predictiveValuesText(table, *prevalence) : QString());
}

} // namespace caveat
