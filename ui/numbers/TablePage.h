#pragma once

#include "core/stats/TwoByTwo.h"
#include "ui/numbers/FormPage.h"

namespace caveat {

class IconArray;
struct TableInput;

class TablePage : public FormPage
{
    Q_OBJECT

public:
    TablePage();

    /// The inputs for a table that was worked out from a paper's scores.
    static QJsonObject reconstructed(const TwoByTwo &table);

private:
    struct MeasureRow
    {
        Label *value;
        Label *limits;
    };

    void addCounts();
    void addMeasures();
    void calculate() override;
    void showPatients(const TableInput &input);

    std::map<Measure, MeasureRow> m_rows;
    QWidget *m_patients = nullptr;
    IconArray *m_icons;
    Label *m_perThousand;
    Label *m_atOwnPrevalence;
};

} // namespace caveat
