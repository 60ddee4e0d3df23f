#include "ui/numbers/FitPage.h"

#include "core/base/Background.h"
#include "core/base/Literals.h"
#include "core/stats/TwoByTwoText.h"
#include "core/stats/fit/FitText.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace caveat {
namespace {

/// Up to this many cases a check takes well under a frame, whatever the scores.
constexpr qint64 mostCasesAtOnce = 100'000;

QString scoreLabel(Measure measure)
{
    switch (measure) {
    case Measure::Sensitivity:
        return FitPage::tr("Sensitivity (recall)");
    case Measure::Ppv:
        return FitPage::tr("PPV (precision)");
    case Measure::FowlkesMallows:
        return FitPage::tr("Fowlkes-Mallows");
    default:
        const QString name = namesOf(measure).inSentence;
        return name.left(1).toUpper() + name.mid(1);
    }
}

} // namespace

FitPage::FitPage() : FormPage(NumbersTool::Fit)
{
    QGridLayout *scores = addGroup(tr("Scores, as printed"));
    constexpr int rows = (fitMeasures.size() + 1) / 2;
    for (int i = 0; i < std::ssize(fitMeasures); ++i) {
        const Measure measure = fitMeasures.at(i);
        QLineEdit *field = makeField(fieldOf(measure), scoreLabel(measure));
        field->setToolTip(plainToolTip(namesOf(measure).meaning));
        place(scores, i % rows, i / rows * 2, field);
    }
    QGridLayout *counts = addGroup(tr("Cases in that test, if the paper says"));
    place(counts, 0, 0, makeField(u"positives"_s, tr("With the condition")));
    place(counts, 1, 0, makeField(u"negatives"_s, tr("Without it")));
    place(counts, 2, 0, makeField(u"total"_s, tr("In all"), tr("any two of these, or this alone")));
    addGroup(tr("Are the scores averages?"))
        ->addWidget(makeChoice(u"averaged"_s, tr("Are the scores averages?"),
                               {{{}, tr("No, or the paper does not say")},
                                {nameOf(Averaging::Folds), tr("Yes, over folds or repeats")},
                                {nameOf(Averaging::Classes), tr("Yes, over classes (macro or weighted)")}}));
    m_tables = addGroup(tr("Tables that fit"), details());

    // Most searches end within a frame, and a notice for those would only flicker.
    m_patience.setSingleShot(true);
    m_patience.setInterval(100);
    connect(&m_patience, &QTimer::timeout, this, [this] { showNote(tr("Searching…"), {}); });
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (!m_search.isCanceled())
            showResult(m_search.result());
    });
}

void FitPage::calculate()
{
    m_search.setFuture({});
    m_patience.stop();
    const FromFields<FitInput> input = readFitInput(fields());
    if (!input)
        return showProblem(input.error());
    m_input = *input;
    if (input->total.value_or(0) <= mostCasesAtOnce)
        return showResult(checkFit(*input));
    publish(inputsOf(fields()), std::nullopt);
    m_search.setFuture(inBackground(checkFit, *input));
    m_patience.start();
}

void FitPage::showResult(const FitResult &result)
{
    m_patience.stop();
    if (m_input->scores.isEmpty()) {
        return showNote(
            tr("Type the scores of one model on one test set"),
            tr("Any form will do, such as 0.81, 81.0% or 81,0, but keep every digit: 0.80 says more than 0.8. "
               "One score is enough with the counts, and three without them. You can also select a "
               "passage in the paper and check it from there."));
    }
    const Explanation explanation = explainFit(*m_input, result);
    if (result.verdict == FitVerdict::TooLittleInput)
        return showNote(explanation.headline, explanation.sentence);
    listTables(result.tables.value_or(FittingTables()));
    showOutcome(explanation, result.verdict == FitVerdict::Fits ? Tone::Good : Tone::Accent);
}

void FitPage::listTables(const FittingTables &tables)
{
    clearLayout(m_tables);
    m_tables->parentWidget()->setVisible(tables.count > 0);
    const auto addRow = [this](int row, const QStringList &cells, std::optional<Tone> tone) {
        for (int column = 0; column < cells.size(); ++column) {
            m_tables->addWidget(new Label(cells[column], TextStyle::Body, tone), row, column);
            m_tables->setColumnStretch(column, 1);
        }
    };
    int row = 0;
    addRow(row++, {tr("Found (TP)"), tr("Missed (FN)"), tr("False alarms (FP)"), tr("Cleared (TN)")}, Tone::Muted);
    for (const TwoByTwo &table : tables.listed) {
        addRow(row, {countText(table.tp), countText(table.fn), countText(table.fp), countText(table.tn)}, {});
        QPushButton *open = button(tr("Open as 2×2 table"), "openTable");
        open->setAccessibleDescription(cellsText(table));
        connect(open, &QPushButton::clicked, this, [this, table] { emit tableChosen(table); });
        m_tables->addWidget(open, row++, 4);
    }
    if (tables.count > tables.listed.size())
        m_tables->addWidget(new Label(tr("There are more."), TextStyle::Small, Tone::Muted), row, 0, 1, 4);
}

} // namespace caveat
