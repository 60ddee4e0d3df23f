#pragma once

#include "core/stats/size/SampleSize.h"
#include "ui/numbers/FormPage.h"

namespace caveat {

class SizeBars;

class SizePage : public FormPage
{
    Q_OBJECT

public:
    SizePage();

private:
    /// A field, and the kinds of study that have it.
    struct Row
    {
        QLabel *label;
        QWidget *field;
        QList<SizeKind> kinds;
    };

    void addRow(QGridLayout *grid, QWidget *field, const QList<SizeKind> &kinds);
    void addStudy();
    void addAssumptions();
    void addTargets();
    void showRowsThatApply();
    void calculate() override;

    QList<Row> m_rows;
    QComboBox *m_kind = nullptr;
    QComboBox *m_strength = nullptr;
    QWidget *m_targets = nullptr;
    SizeBars *m_bars;
};

} // namespace caveat
