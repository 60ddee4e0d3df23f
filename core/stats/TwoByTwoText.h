#pragma once

#include "core/stats/Explanation.h"
#include "core/stats/Fields.h"
#include "core/stats/TwoByTwo.h"

#include <QJsonObject>

namespace caveat {

struct TableInput
{
    TwoByTwo table; ///< not empty
    std::optional<double> prevalence;
};
/// Reads the fields `tp`, `fp`, `fn`, `tn` and `prevalence`.
FromFields<TableInput> readTableInput(const Fields &fields);

/// "80.2%", "15.6" or "undefined", as suits the measure.
QString valueText(Measure measure, std::optional<double> value);
/// "77.7% to 82.4%"
QString limitsText(Measure measure, Interval limits);
/// The value with its interval, or with the reason that it has none.
QString estimateText(Measure measure, const Estimate &estimate);
/// "TP 890, FN 220, FP 208, TN 3,846"
QString cellsText(const TwoByTwo &table);

// The table is not empty. `prevalence` is the reader's own, above 0 and below 1.

/// "Of 1,000 patients, 215 have the condition: ..."
QString perThousandText(const TwoByTwo &table, std::optional<double> prevalence = {});
/// Sets the accuracy beside that of always guessing the commoner class.
QString guessingText(const TwoByTwo &table);
QString predictiveValuesText(const TwoByTwo &table, double prevalence);
Explanation explainTable(const TwoByTwo &table, std::optional<double> prevalence = {});

/// The four counts.
QJsonObject cellsJson(const TwoByTwo &table);
/// The counts and every measure.
QJsonObject tableJson(const TwoByTwo &table, std::optional<double> prevalence = {});

} // namespace caveat
