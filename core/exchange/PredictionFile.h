#pragma once

#include "core/base/EnumNames.h"
#include "core/exchange/PredictionColumns.h"
#include "core/stats/predictions/Predictions.h"

namespace caveat {

template <>
inline constexpr std::array enumNames<ProbabilityScale>{"proportion", "percent"};
template <>
inline constexpr std::array enumNames<DecimalMark>{"point", "comma"};

/// The names that columns have unless the user says otherwise.
inline constexpr QLatin1StringView usualOutcomeColumn("outcome");
inline constexpr QLatin1StringView usualBaselineColumn("baseline");
inline constexpr QLatin1StringView usualNewColumn("new");

/// What the user has said about a file, beyond where its table lies.
struct ValueChoices
{
    QString event;
    std::optional<ProbabilityScale> scale;
    std::optional<DecimalMark> decimalMark;
    bool leaveOutIncomplete = false;
};

struct PredictionColumnSet
{
    qsizetype outcome = 0;
    /// At least one.
    PerModel<qsizetype> models;
};

/// Each fails on a bad value, and on a missing one unless told to leave such rows out.
Read<Predictions> readPredictions(const TableReader &table, const PredictionColumnSet &columns,
                                  const ValueChoices &choices);
Read<Measurements> readMeasurements(const TableReader &table, qsizetype a, qsizetype b, const ValueChoices &choices);

/// The values of an outcome column, among which to choose the event.
QStringList outcomeValues(const TableReader &table, qsizetype column);

} // namespace caveat
