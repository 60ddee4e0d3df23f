#pragma once

#include "core/stats/predictions/Evaluation.h"
#include "ui/common/Widgets.h"

class QDoubleSpinBox;
class QGridLayout;
class QSlider;

namespace caveat {

/// A threshold to slide or type, with the 2×2 table that it gives each model.
class ThresholdPanel : public Card
{
    Q_OBJECT

public:
    ThresholdPanel();

    /// Starts at the prevalence.
    void setEvaluation(std::shared_ptr<const Evaluation> evaluation);
    /// Above 0 and below 1.
    double threshold() const { return m_step / m_stepsPerUnit; }
    /// Takes the nearest step of the slider.
    void setThreshold(double threshold);

signals:
    void thresholdChanged();

private:
    void rebuildTables();
    QGridLayout *countsGrid(ModelRole role);
    QGridLayout *measuresGrid();
    Label *addFigure(const QString &name, ModelRole role, const std::function<QString(const TwoByTwo &)> &text,
                     TextStyle style = TextStyle::Body);
    QString footnote() const;
    void moveTo(int step);

    struct Figure
    {
        Label *label;
        ModelRole role;
        std::function<QString(const TwoByTwo &)> text;
    };

    std::shared_ptr<const Evaluation> m_evaluation;
    /// A whole number over a power of ten is exactly the decimal shown, so a risk of 0.3 is positive at 30%.
    int m_step = 1;
    double m_stepsPerUnit = 1000;
    QSlider *m_slider;
    QDoubleSpinBox *m_percent;
    Label *m_footnote;
    QWidget *m_tables = nullptr;
    QList<Figure> m_figures;
};

} // namespace caveat
