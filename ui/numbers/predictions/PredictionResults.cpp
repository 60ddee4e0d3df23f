#include "ui/numbers/predictions/PredictionResults.h"

#include "core/base/Literals.h"
#include "ui/numbers/predictions/MeasuresTable.h"
#include "ui/numbers/predictions/PlotCard.h"
#include "ui/numbers/predictions/ThresholdPanel.h"

#include <QEvent>
#include <QGridLayout>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace caveat {

PredictionResults::PredictionResults(Dialogs &dialogs)
    : m_grid(new QGridLayout(new QWidget)),
      m_plotArea(scrolling(m_grid->parentWidget())),
      m_threshold(new ThresholdPanel),
      m_thresholdArea(scrolling(m_threshold)),
      m_measures(new MeasuresTable)
{
    m_grid->setContentsMargins({});
    for (const QString &name : allNames<PlotKind>())
        m_riskCards << addCard(name, dialogs);
    m_agreementCard = addCard(u"bland-altman"_s, dialogs);
    // Building them all would take several frames.
    m_nextPlot.setInterval(1);
    connect(&m_nextPlot, &QTimer::timeout, this, &PredictionResults::showNextPlot);
    m_plotArea->installEventFilter(this);
    m_thresholdArea->setFixedWidth(15 * fontMetrics().height());
    connect(m_threshold, &ThresholdPanel::thresholdChanged, this, &PredictionResults::markThreshold);

    auto *tabs = new QTabWidget;
    tabs->setObjectName("predictionTabs");
    tabs->tabBar()->setAccessibleName(tr("Views"));
    tabs->setDocumentMode(true);
    const auto addTab = [tabs](const QString &title, std::initializer_list<QWidget *> parts) {
        auto *row = new QHBoxLayout(new QWidget);
        row->setContentsMargins(0, 6, 0, 0);
        for (QWidget *part : parts)
            row->addWidget(part);
        tabs->addTab(row->parentWidget(), title);
    };
    addTab(tr("Plots"), {m_plotArea, m_thresholdArea});
    addTab(tr("Measures"), {scrolling(m_measures)});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs);
    arrangeCards();
}

PlotCard *PredictionResults::addCard(const QString &name, Dialogs &dialogs)
{
    auto *card = new PlotCard(name, dialogs);
    connect(card, &PlotCard::saveFailed, this, &PredictionResults::saveFailed);
    return card;
}

void PredictionResults::present(const FileAnalysis &analysis)
{
    m_evaluation = analysis.evaluation;
    for (PlotCard *card : std::as_const(m_riskCards)) {
        card->setPlot({});
        card->setVisible(m_evaluation != nullptr);
    }
    m_plotsToShow = m_evaluation ? analysis.plots : QList<Plot>();
    m_nextPlot.start();
    m_agreementCard->setPlot(analysis.agreement ? analysis.plots.first() : Plot());
    m_agreementCard->setVisible(analysis.agreement.has_value());
    m_thresholdArea->setVisible(m_evaluation != nullptr);
    m_threshold->setEvaluation(m_evaluation);
    m_measures->setGroups(analysis.measures);
}

void PredictionResults::showNextPlot()
{
    if (m_plotsToShow.isEmpty())
        return m_nextPlot.stop();
    PlotCard *card = m_riskCards.at(m_riskCards.size() - m_plotsToShow.size());
    card->setPlot(m_plotsToShow.takeFirst());
}

double PredictionResults::threshold() const
{
    return m_threshold->threshold();
}

void PredictionResults::setThreshold(double threshold)
{
    m_threshold->setThreshold(threshold);
}

bool PredictionResults::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        arrangeCards();
    return QWidget::eventFilter(watched, event);
}

void PredictionResults::arrangeCards()
{
    const int columns = std::clamp(m_plotArea->width() / 275, 1, 3);
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (PlotCard *card : m_riskCards + QList{m_agreementCard})
        m_grid->removeWidget(card);
    for (int i = 0; i < m_riskCards.size(); ++i)
        m_grid->addWidget(m_riskCards[i], i / columns, i % columns);
    m_grid->addWidget(m_agreementCard, 0, 0, 1, columns);
    for (int column = 0; column < 3; ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
}

void PredictionResults::markThreshold()
{
    for (qsizetype i = 0; i < m_riskCards.size(); ++i)
        m_riskCards[i]->setMarks(marksOf(static_cast<PlotKind>(i), *m_evaluation, threshold()));
    emit thresholdChanged();
}

} // namespace caveat
