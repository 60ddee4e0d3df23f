#pragma once

#include "core/exchange/CellValues.h"
#include "core/exchange/TableReader.h"

#include <array>

namespace caveat {

/// Gathers a column of two-valued outcomes. Which value is the event is settled once all have been seen.
class OutcomeColumn
{
public:
    OutcomeColumn(const TableReader &table, qsizetype column) : m_table(table), m_column(column) {}

    Read<> add(const TableRow &row);
    /// 1 for an event. `event` may be empty if the values speak for themselves.
    Read<std::vector<quint8>> finish(const QString &event);
    /// One spelling of each value seen.
    QStringList values() const;

private:
    struct Spelling
    {
        std::string text;
        QString meaning;
        qint64 firstRow = 0;
        qint64 count = 0;
    };

    tl::unexpected<ReadError> tooManyValues() const;

    const TableReader &m_table;
    qsizetype m_column;
    std::vector<Spelling> m_spellings;
    std::vector<quint8> m_rows; ///< indexes into the spellings
};

/// What a bare number in a column of probabilities is.
enum class ProbabilityScale { Proportion, Percent };

/// Gathers a column of numbers, and what its cells show about how they are to be read.
class NumberColumn
{
public:
    NumberColumn(const TableReader &table, qsizetype column) : m_table(table), m_column(column) {}

    Read<> add(const TableRow &row);
    /// From 0 to 1. Without a scale, percentages need a sign, in the cells or in the column's name.
    Read<std::vector<double>> finishAsProbabilities(std::optional<ProbabilityScale> scale);
    /// As printed. Without a mark, 1,234 is read only if other cells, here or in `partner`, show what the comma is.
    Read<std::vector<double>> finishAsMeasurements(std::optional<DecimalMark> mark, const NumberColumn &partner);

private:
    struct Cell
    {
        qint64 row = 0;
        std::string text;
    };
    struct MarkUse
    {
        std::optional<Cell> firstDoubtful;
        std::vector<size_t> doubtful;
        bool isSurelyDecimal = false;
    };

    tl::unexpected<ReadError> refuse(const Cell &cell, const QString &message, Remedy remedy = Remedy::None) const;
    std::optional<DecimalMark> evidentMark(const NumberColumn &partner) const;

    const TableReader &m_table;
    qsizetype m_column;
    std::vector<double> m_values;
    std::optional<Cell> m_firstPercent;
    std::optional<Cell> m_firstBare; ///< other than zero, which is the same on any scale
    std::optional<Cell> m_firstNegative;
    std::optional<Cell> m_firstAboveOne;
    std::optional<Cell> m_firstAboveHundred;
    std::array<MarkUse, 2> m_marks;
};

} // namespace caveat
