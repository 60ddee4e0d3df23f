#include "ui/numbers/SizePage.h"

#include "core/base/Literals.h"
#include "core/stats/size/SizeText.h"
#include "ui/numbers/SizeBars.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace caveat {

SizePage::SizePage() : FormPage(NumbersTool::Size), m_bars(new SizeBars)
{
    addStudy();
    addAssumptions();
    addTargets();
    addGroup(tr("Patients needed for each aim"), details())->addWidget(m_bars);
}

void SizePage::addRow(QGridLayout *grid, QWidget *field, const QList<SizeKind> &kinds)
{
    // The same in each card, so that the fields line up.
    grid->setColumnMinimumWidth(0, 11 * fontMetrics().height());
    grid->setColumnStretch(1, 1);
    m_rows << Row{place(grid, grid->rowCount(), 0, field), field, kinds};
}

void SizePage::addStudy()
{
    using enum SizeKind;
    QGridLayout *grid = addGroup(tr("The study"));
    m_kind = makeChoice(u"type"_s, tr("Purpose"),
                        {{nameOf(Binary), tr("Develop: yes or no")},
                         {nameOf(Survival), tr("Develop: time to event")},
                         {nameOf(Continuous), tr("Develop: a measurement")},
                         {nameOf(Validation), tr("Validate: yes or no")}});
    addRow(grid, m_kind, {Binary, Survival, Continuous, Validation});
    addRow(grid, makeField(u"patients"_s, tr("Patients")), {Binary, Survival, Continuous, Validation});
    addRow(grid, makeField(u"events"_s, tr("Events among them")), {Binary, Survival, Validation});
    QLineEdit *parameters =
        makeField(u"parameters"_s, tr("Candidate parameters"), tr("all tried, not only those kept"));
    parameters->setToolTip(
        plainToolTip(tr("Count every predictor that was considered. One with four categories counts as three.")));
    addRow(grid, parameters, {Binary, Survival, Continuous});
    addRow(grid, makeField(u"meanfup"_s, tr("Mean follow-up"), tr("in years, say")), {Survival});
    addRow(grid, makeField(u"timepoint"_s, tr("Time of prediction"), tr("optional; in the same unit")), {Survival});
    addRow(grid, makeField(u"intercept"_s, tr("Mean outcome"), tr("optional")), {Continuous});
    addRow(grid, makeField(u"sd"_s, tr("Its standard deviation"), tr("optional")), {Continuous});
}

void SizePage::addAssumptions()
{
    using enum SizeKind;
    QGridLayout *grid = addGroup(tr("Assumptions"));
    const QList<Choice> strengths{{nameOf(Strength::Nagelkerke), tr("Nagelkerke R²")},
                                  {nameOf(Strength::CoxSnell), tr("Cox-Snell R²")},
                                  {nameOf(Strength::CStatistic), tr("C statistic (AUC)")}};
    m_strength = makeChoice(u"strength"_s, tr("Expected performance as"), strengths);
    addRow(grid, m_strength, {Binary, Survival});
    const auto addStrength = [&](const Choice &strength, const QList<SizeKind> &kinds) {
        QLineEdit *field = makeField(strength.value, strength.text);
        field->setToolTip(
            plainToolTip(tr("Take it from earlier studies if you can: a paper's own figure tends to be too high.")));
        addRow(grid, field, kinds);
    };
    addStrength(strengths[0], {Binary, Survival});
    addStrength(strengths[1], {Binary, Survival});
    addStrength(strengths[2], {Binary, Validation});
    addStrength({nameOf(Strength::RSquared), tr("Expected R²")}, {Continuous});
    setDefault(nameOf(Strength::Nagelkerke), decimalText(0.15, 2));
    setDefault(nameOf(Strength::RSquared), decimalText(0.15, 2));
    addRow(grid, makeField(u"prevalence"_s, tr("Prevalence"), tr("as in the study")), {Binary, Validation});
    addRow(grid, makeField(u"rate"_s, tr("Events per unit of time"), tr("as in the study")), {Survival});
    addRow(grid, makeField(u"shrinkage"_s, tr("Shrinkage of at least"), decimalText(SizeInput().shrinkage, 1)),
           {Binary, Survival, Continuous});
    addRow(grid, makeField(u"lpnormal"_s, tr("Linear predictor: mean; SD"), tr("from the C statistic")), {Validation});
    addRow(grid, makeField(u"lpbeta"_s, tr("Or beta shapes of risks: a; b")), {Validation});
}

void SizePage::addTargets()
{
    QGridLayout *grid = addGroup(tr("Widths of the 95% intervals to reach"));
    m_targets = grid->parentWidget();
    const auto add = [&](const QString &name, const QString &text, const QString &placeholder) {
        addRow(grid, makeField(name, text, placeholder), {SizeKind::Validation});
    };
    const ValidationTargets usual;
    add(u"oeciwidth"_s, criterionName(Criterion::ObservedExpected), decimalText(usual.observedExpectedWidth, 1));
    add(u"csciwidth"_s, criterionName(Criterion::CalibrationSlope), decimalText(usual.slopeWidth, 1));
    add(u"cstatciwidth"_s, criterionName(Criterion::CStatistic), decimalText(usual.cStatisticWidth, 1));
    add(u"nbciwidth"_s, criterionName(Criterion::NetBenefit), decimalText(NetBenefitTarget().width, 1));
    for (const Choice &field : {Choice{u"threshold"_s, tr("Risk threshold")},
                                {u"sensitivity"_s, tr("Sensitivity there")},
                                {u"specificity"_s, tr("Specificity there")}})
        add(field.value, field.text, tr("for net benefit only"));
}

void SizePage::showRowsThatApply()
{
    const auto kind = static_cast<SizeKind>(m_kind->currentIndex());
    const bool offersStrengths = kind == SizeKind::Binary || kind == SizeKind::Survival;
    for (const Row &row : std::as_const(m_rows)) {
        const QString name = row.field->objectName();
        const bool isUnchosen = offersStrengths && fromName<Strength>(name) && name != m_strength->currentData();
        const bool applies = row.kinds.contains(kind) && !isUnchosen;
        row.label->setVisible(applies);
        row.field->setVisible(applies);
    }
    m_targets->setVisible(kind == SizeKind::Validation);
}

void SizePage::calculate()
{
    showRowsThatApply();
    const Fields typed = fields();
    if (typed[u"type"_s] == nameOf(SizeKind::Survival) && typed[u"strength"_s] == nameOf(Strength::CStatistic))
        return showProblem({u"strength"_s, tr("For a time to an event, give the expected performance as an R².")});
    const FromFields<SizeInput> input = readSizeInput(typed);
    const FromFields<SampleSize> size = input.and_then(rileyMinimum);
    if (!size && size.error().isMissing && !typed.contains(u"patients"_s) && !typed.contains(u"parameters"_s)) {
        return showNote(
            tr("Type the size of the study"),
            tr("To develop a model, count only the training data. To validate one, count only the test data. "
               "The assumptions start at the usual cautious values; change them if you know better."));
    }
    if (!size)
        return showProblem(size.error());
    m_bars->setSizes(*size, input->patients);
    showOutcome(explainSize(*input, *size), input->patients ? Tone::Good : Tone::Accent);
}

} // namespace caveat
