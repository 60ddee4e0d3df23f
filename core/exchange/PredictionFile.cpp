#include "core/exchange/PredictionFile.h"

#include "core/base/Tr.h"

#include <QFileInfo>
#include <QSet>

namespace caveat {
namespace {

tl::unexpected<ReadError> missingValue(const TableReader &table, const TableRow &row, qsizetype column)
{
    if (row.width() == 1 && column > 0 && !cellNumber(row.cell(0)))
        return readFailure(Tr::tr("%1, row %2 holds only “%3”. If that is a note, delete the row or leave it out.")
                               .arg(table.name(), QString::number(row.number), cellText(row.cell(0)).left(40)),
                           Remedy::LeaveOutIncomplete);
    const QString place = table.place(row.number, column);
    const QString cell = cellText(row.cell(column));
    return readFailure(cell.isEmpty() ? Tr::tr("%1: the value is missing.").arg(place)
                                      : Tr::tr("%1: the value is missing (“%2”).").arg(place, cell),
                       Remedy::LeaveOutIncomplete);
}

/// Passes on the rows that have a value in each of the columns.
Read<DataSource> forEachCompleteRow(const TableReader &table, const QList<qsizetype> &columns,
                                    const ValueChoices &choices, const std::function<Read<>(const TableRow &)> &handler)
{
    if (QSet(columns.begin(), columns.end()).size() != columns.size())
        return readFailure(Tr::tr("One column of %1 is chosen twice.").arg(table.name()), Remedy::Columns);

    DataSource source{.fileName = QFileInfo(table.name()).fileName()};
    qint64 complete = 0;
    const Read<> read = table.forEachRow([&](const TableRow &row) -> Read<> {
        for (const qsizetype column : columns) {
            if (!isMissingCell(row.cell(column)))
                continue;
            if (!choices.leaveOutIncomplete)
                return missingValue(table, row, column);
            ++source.rowsLeftOut;
            return {};
        }
        ++complete;
        return handler(row);
    });
    if (!read)
        return tl::unexpected(read.error());
    if (complete == 0)
        return readFailure((source.rowsLeftOut > 0 ? Tr::tr("%1 has no row with a value in each of the chosen columns.")
                                                   : Tr::tr("%1 has no rows below its header."))
                               .arg(table.name()));
    return source;
}

} // namespace

Read<Predictions> readPredictions(const TableReader &table, const PredictionColumnSet &columns,
                                  const ValueChoices &choices)
{
    OutcomeColumn outcomes(table, columns.outcome);
    std::vector<NumberColumn> numbers;
    QList<qsizetype> used{columns.outcome};
    for (const ModelRole role : columns.models.roles()) {
        numbers.emplace_back(table, *columns.models[role]);
        used << *columns.models[role];
    }
    const Read<DataSource> source = forEachCompleteRow(table, used, choices, [&](const TableRow &row) {
        for (NumberColumn &column : numbers) {
            if (Read<> added = column.add(row); !added)
                return added;
        }
        return outcomes.add(row);
    });
    if (!source)
        return tl::unexpected(source.error());

    auto events = outcomes.finish(choices.event);
    if (!events)
        return tl::unexpected(events.error());
    Predictions predictions{*source, table.columnLabel(columns.outcome), choices.event, std::move(*events), {}};
    auto column = numbers.begin();
    for (const ModelRole role : columns.models.roles()) {
        auto probabilities = column++->finishAsProbabilities(choices.scale);
        if (!probabilities)
            return tl::unexpected(probabilities.error());
        predictions.models[role] = {table.columnLabel(*columns.models[role]), std::move(*probabilities)};
    }
    return predictions;
}

Read<Measurements> readMeasurements(const TableReader &table, qsizetype a, qsizetype b, const ValueChoices &choices)
{
    NumberColumn first(table, a);
    NumberColumn second(table, b);
    const Read<DataSource> source = forEachCompleteRow(table, {a, b}, choices, [&](const TableRow &row) {
        return first.add(row).and_then([&] { return second.add(row); });
    });
    if (!source)
        return tl::unexpected(source.error());
    auto firstValues = first.finishAsMeasurements(choices.decimalMark, second);
    auto secondValues = second.finishAsMeasurements(choices.decimalMark, first);
    if (!firstValues || !secondValues)
        return tl::unexpected(firstValues ? secondValues.error() : firstValues.error());
    return Measurements{
        *source, {table.columnLabel(a), std::move(*firstValues)}, {table.columnLabel(b), std::move(*secondValues)}};
}

QStringList outcomeValues(const TableReader &table, qsizetype column)
{
    OutcomeColumn outcomes(table, column);
    const Read<> read = table.forEachRow(
        [&](const TableRow &row) { return isMissingCell(row.cell(column)) ? Read<>() : outcomes.add(row); });
    return read ? outcomes.values() : QStringList();
}

} // namespace caveat
