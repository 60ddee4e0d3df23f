#pragma once

#include "core/exchange/CsvWriter.h"

#include <QJsonArray>

namespace caveat {

/// A table for other programs. Its names are never translated, so that scripts work in every locale.
struct DataTable
{
    using Cells = QList<std::pair<const char *, CsvCell>>;

    QString name;
    QStringList columns;
    QList<QList<CsvCell>> rows;

    /// Takes its columns from a specimen row, so that a table with no rows has them too.
    DataTable(QString tableName, const Cells &specimen);
    DataTable() = default;
    void add(const Cells &cells);
};

/// Without a byte-order mark.
QByteArray csvHeader(const DataTable &table);
QByteArray csvRows(const DataTable &table);
/// An object for each row. Empty cells are null.
QJsonArray jsonOf(const DataTable &table);

} // namespace caveat
