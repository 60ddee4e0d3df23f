#include "core/exchange/DataTable.h"

#include <QJsonObject>

namespace caveat {

DataTable::DataTable(QString tableName, const Cells &specimen) : name(std::move(tableName))
{
    for (const auto &[column, cell] : specimen)
        columns << QString::fromLatin1(column);
}

void DataTable::add(const Cells &cells)
{
    rows.emplace_back().reserve(cells.size());
    for (const auto &[column, cell] : cells)
        rows.last() << cell;
}

QByteArray csvHeader(const DataTable &table)
{
    return csvRow({table.columns.begin(), table.columns.end()});
}

QByteArray csvRows(const DataTable &table)
{
    QByteArray bytes;
    for (const QList<CsvCell> &row : table.rows)
        bytes += csvRow(row);
    return bytes;
}

QJsonArray jsonOf(const DataTable &table)
{
    QJsonArray rows;
    for (const QList<CsvCell> &row : table.rows) {
        QJsonObject object;
        for (qsizetype i = 0; i < row.size(); ++i) {
            const auto *text = std::get_if<QString>(&row.at(i));
            const auto *number = std::get_if<double>(&row.at(i));
            object.insert(table.columns.at(i), number                     ? QJsonValue(*number)
                                               : text && !text->isEmpty() ? QJsonValue(*text)
                                                                          : QJsonValue());
        }
        rows << object;
    }
    return rows;
}

} // namespace caveat
