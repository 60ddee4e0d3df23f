#include "ui/numbers/predictions/ThresholdPanel.h"

#include "core/base/Literals.h"
#include "core/stats/TwoByTwoText.h"
#include "core/stats/predictions/Discrimination.h"
#include "core/stats/predictions/FigureText.h"
#include "core/stats/predictions/PredictionPlots.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QSlider>

namespace caveat {
namespace {

constexpr std::array thresholdMeasures{Measure::Sensitivity, Measure::Specificity, Measure::Ppv, Measure::Npv};

/// In percent but without the signs, for which there is no room.
QString shortLimitsText(Measure measure, const TwoByTwo &table)
{
    const std::optional<Interval> limits = estimateOf(measure, table).limits;
    return limits ? ThresholdPanel::tr("%1–%2").arg(decimalText(100 * limits->lower, 1),
                                                    decimalText(100 * limits->upper, 1))
                  : QString();
}

Label *panelCaption(const QString &text, Qt::Alignment alignment = Qt::AlignLeft, TextStyle style = TextStyle::Small,
                    Tone tone = Tone::Muted)
{
    auto *label = new Label({}, style, tone);
    label->setWordWrap(false);
    label->setText(label->fontMetrics().elidedText(text, Qt::ElideRight, 12 * label->fontMetrics().averageCharWidth()));
    if (label->text() != text)
        label->setToolTip(plainToolTip(text));
    label->setAlignment(alignment | Qt::AlignVCenter);
    return label;
}

/// In the colour that the model has in the plots.
Label *modelCaption(const Evaluation &evaluation, ModelRole role, Qt::Alignment alignment)
{
    const bool isBaseline = evaluation.models.hasBoth() && role == ModelRole::Baseline;
    return panelCaption(evaluation.models[role]->column, alignment, TextStyle::Strong,
                        isBaseline ? Tone::Major : Tone::Accent);
}

} // namespace

ThresholdPanel::ThresholdPanel()
    : m_slider(new QSlider(Qt::Horizontal)),
      m_percent(new QDoubleSpinBox),
      m_footnote(new Label({}, TextStyle::Small, Tone::Muted))
{
    m_slider->setObjectName("thresholdSlider");
    m_slider->setAccessibleName(tr("Threshold"));
    m_percent->setObjectName("thresholdPercent");
    m_percent->setAccessibleName(tr("Threshold in percent"));
    m_percent->setSuffix(tr("%"));
    m_percent->setAlignment(Qt::AlignRight);
    connect(m_slider, &QSlider::valueChanged, this, &ThresholdPanel::moveTo);
    connect(m_percent, &QDoubleSpinBox::valueChanged, this, [this](double percent) { setThreshold(percent / 100); });

    auto *heading = new QHBoxLayout;
    heading->addWidget(new Label(tr("Positive from a risk of"), TextStyle::Strong), 1);
    heading->addWidget(m_percent);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addWidget(m_slider);
    layout->addWidget(m_footnote);
    layout->addStretch();
}

void ThresholdPanel::setEvaluation(std::shared_ptr<const Evaluation> evaluation)
{
    m_evaluation = std::move(evaluation);
    if (!m_evaluation)
        return;
    const double highest = highestRiskShown(*m_evaluation);
    const double prevalence = m_evaluation->main().ranking.prevalence();
    const bool isRare = highest <= 0.1 || prevalence < 0.02;
    m_stepsPerUnit = isRare ? 10'000 : 1000;
    const int last = std::min(qRound(highest * m_stepsPerUnit), qRound(m_stepsPerUnit) - 1);
    {
        const QSignalBlocker quietSlider(m_slider);
        const QSignalBlocker quietBox(m_percent);
        m_slider->setRange(1, last);
        m_slider->setSingleStep(10);
        m_slider->setPageStep(100);
        m_percent->setDecimals(isRare ? 2 : 1);
        m_percent->setSingleStep(isRare ? 0.1 : 1);
        m_percent->setRange(100 / m_stepsPerUnit, 100 * last / m_stepsPerUnit);
    }
    rebuildTables();
    setThreshold(prevalence);
}

void ThresholdPanel::setThreshold(double threshold)
{
    moveTo(std::clamp(qRound(threshold * m_stepsPerUnit), m_slider->minimum(), m_slider->maximum()));
}

Label *ThresholdPanel::addFigure(const QString &name, ModelRole role,
                                 const std::function<QString(const TwoByTwo &)> &text, TextStyle style)
{
    auto *label = new Label({}, style);
    label->setObjectName(nameOf(role) + u'.' + name);
    label->setWordWrap(false);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // So that a figure's width never moves the layout.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_figures.append({label, role, text});
    return label;
}

QGridLayout *ThresholdPanel::countsGrid(ModelRole role)
{
    struct Cell
    {
        QString name;
        qint64 TwoByTwo::*count;
        QString meaning;
        Tone tone;
    };
    const std::array<Cell, 4> cells{{{u"tp"_s, &TwoByTwo::tp, tr("True positives"), Tone::Good},
                                     {u"fp"_s, &TwoByTwo::fp, tr("False positives"), Tone::Critical},
                                     {u"fn"_s, &TwoByTwo::fn, tr("False negatives"), Tone::Critical},
                                     {u"tn"_s, &TwoByTwo::tn, tr("True negatives"), Tone::Good}}};
    auto *grid = new QGridLayout;
    grid->addWidget(modelCaption(*m_evaluation, role, Qt::AlignLeft), 0, 0);
    grid->addWidget(panelCaption(tr("Event"), Qt::AlignRight), 0, 1);
    grid->addWidget(panelCaption(tr("No event"), Qt::AlignRight), 0, 2);
    grid->addWidget(panelCaption(tr("Positive")), 1, 0);
    grid->addWidget(panelCaption(tr("Negative")), 2, 0);
    for (int i = 0; const Cell &cell : cells) {
        Label *figure =
            addFigure(cell.name, role, [count = cell.count](const TwoByTwo &table) { return countText(table.*count); });
        figure->setToolTip(plainToolTip(cell.meaning));
        figure->setAccessibleDescription(cell.meaning);
        figure->setTone(cell.tone);
        grid->addWidget(figure, 1 + i / 2, 1 + i % 2);
        ++i;
    }
    return grid;
}

QGridLayout *ThresholdPanel::measuresGrid()
{
    const QStringList captions{tr("Sensitivity"), tr("Specificity"), tr("PPV"), tr("NPV"), tr("Net benefit")};
    auto *grid = new QGridLayout;
    for (int i = 0; i < captions.size(); ++i)
        grid->addWidget(panelCaption(captions[i]), 1 + 2 * i, 0);
    for (int column = m_evaluation->models.hasBoth() ? 1 : 2; const ModelRole role : m_evaluation->models.roles()) {
        if (m_evaluation->models.hasBoth())
            grid->addWidget(modelCaption(*m_evaluation, role, Qt::AlignRight), 0, column);
        int row = 1;
        for (const Measure measure : thresholdMeasures) {
            const auto text = [measure](const TwoByTwo &table) { return valueText(measure, valueOf(measure, table)); };
            grid->addWidget(addFigure(nameOf(measure), role, text), row++, column);
            const auto limits = [measure](const TwoByTwo &table) { return shortLimitsText(measure, table); };
            Label *interval = addFigure(nameOf(measure) + "Limits"_L1, role, limits, TextStyle::Small);
            interval->setTone(Tone::Muted);
            grid->addWidget(interval, row++, column);
        }
        const auto benefit = [this](const TwoByTwo &table) { return figureText(netBenefit(table, threshold()), 3); };
        grid->addWidget(addFigure(u"benefit"_s, role, benefit), row, column++);
    }
    return grid;
}

QString ThresholdPanel::footnote() const
{
    QStringList sentences{tr("Grey figures are 95% intervals.")};
    for (const ModelRole role : m_evaluation->models.roles()) {
        const TwoByTwo table = m_evaluation->models[role]->ranking.tableAt(threshold());
        for (const Measure measure : thresholdMeasures) {
            if (!valueOf(measure, table))
                sentences << estimateOf(measure, table).reason;
        }
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

void ThresholdPanel::rebuildTables()
{
    m_figures.clear();
    delete std::exchange(m_tables, new QWidget);
    QList<QGridLayout *> grids;
    for (const ModelRole role : m_evaluation->models.roles())
        grids << countsGrid(role);
    grids << measuresGrid();

    auto *tables = new QVBoxLayout(m_tables);
    tables->setContentsMargins({});
    tables->setSpacing(10);
    for (QGridLayout *grid : std::as_const(grids)) {
        tables->addLayout(grid);
        grid->setSpacing(1);
        for (int column = 0; column < 3; ++column)
            grid->setColumnStretch(column, 1);
    }
    static_cast<QVBoxLayout *>(layout())->insertWidget(2, m_tables);
}

void ThresholdPanel::moveTo(int step)
{
    m_step = step;
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_percent);
    m_slider->setValue(step);
    // Setting the value that is being typed would rewrite the text under the cursor.
    if (qRound(m_percent->value() / 100 * m_stepsPerUnit) != step)
        m_percent->setValue(100 * threshold());
    for (const Figure &figure : std::as_const(m_figures))
        figure.label->setText(figure.text(m_evaluation->models[figure.role]->ranking.tableAt(threshold())));
    m_footnote->setText(footnote());
    emit thresholdChanged();
}

} // namespace caveat
