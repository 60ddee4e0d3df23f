#pragma once

#include "ui/numbers/predictions/FileAnalysis.h"

#include <QTimer>
#include <QWidget>

class QGridLayout;
class QScrollArea;

namespace caveat {

class Dialogs;
class MeasuresTable;
class PlotCard;
class ThresholdPanel;

/// The plots and measures of a file, and the threshold that is marked on the plots.
class PredictionResults : public QWidget
{
    Q_OBJECT

public:
    explicit PredictionResults(Dialogs &dialogs);

    void present(const FileAnalysis &analysis);
    double threshold() const;
    void setThreshold(double threshold);

signals:
    void thresholdChanged();
    void saveFailed(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    PlotCard *addCard(const QString &name, Dialogs &dialogs);
    void showNextPlot();
    void arrangeCards();
    void markThreshold();

    std::shared_ptr<const Evaluation> m_evaluation;
    QList<PlotCard *> m_riskCards; ///< in the order of PlotKind
    PlotCard *m_agreementCard = nullptr;
    QGridLayout *m_grid;
    QScrollArea *m_plotArea;
    ThresholdPanel *m_threshold;
    QScrollArea *m_thresholdArea;
    MeasuresTable *m_measures;
    QList<Plot> m_plotsToShow; ///< the last of the risk cards' plots
    QTimer m_nextPlot;
    int m_columns = 0;
};

} // namespace caveat
