#pragma once

#include "core/stats/fit/Fit.h"
#include "ui/numbers/FormPage.h"

#include <QFutureWatcher>
#include <QTimer>

namespace caveat {

class FitPage : public FormPage
{
    Q_OBJECT

public:
    FitPage();

signals:
    /// The user wants to see one of the tables that fit on the 2×2 page.
    void tableChosen(const caveat::TwoByTwo &table);

private:
    void calculate() override;
    void showResult(const FitResult &result);
    void listTables(const FittingTables &tables);

    std::optional<FitInput> m_input;
    QFutureWatcher<FitResult> m_search;
    QTimer m_patience;
    QGridLayout *m_tables;
};

} // namespace caveat
