#include "core/exchange/DataTable.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QJsonObject>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace caveat {
namespace {

lxw_error writeXlsxCell(lxw_worksheet *sheet, lxw_row_t row, lxw_col_t column, const CsvCell &cell, lxw_format *format)
{
    if (const auto *number = std::get_if<double>(&cell))
        return worksheet_write_number(sheet, row, column, *number, nullptr);
    const auto *text = std::get_if<QString>(&cell);
    if (!text || text->isEmpty())
        return LXW_NO_ERROR;
    constexpr qsizetype excelLimit = 32'767;
    const QString fitted = text->size() > excelLimit ? text->first(excelLimit - 1) + u'…' : *text;
    return worksheet_write_string(sheet, row, column, fitted.toUtf8().constData(), format);
}

lxw_error addXlsxSheet(lxw_workbook *workbook, const DataTable &table, lxw_format *heading)
{
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, table.name.toUtf8().constData());
    if (!sheet)
        return LXW_ERROR_PARAMETER_VALIDATION;
    const auto rows = static_cast<lxw_row_t>(table.rows.size());
    const auto columns = static_cast<lxw_col_t>(table.columns.size());
    for (lxw_col_t column = 0; column < columns; ++column) {
        qsizetype widest = table.columns.at(column).size();
        writeXlsxCell(sheet, 0, column, table.columns.at(column), heading);
        for (lxw_row_t row = 0; row < rows; ++row) {
            const CsvCell &cell = table.rows.at(row).at(column);
            if (const lxw_error fault = writeXlsxCell(sheet, row + 1, column, cell, nullptr))
                return fault;
            if (const auto *words = std::get_if<QString>(&cell))
                widest = std::max(widest, words->size());
        }
        worksheet_set_column(sheet, column, column, double(std::min<qsizetype>(widest, 45) + 3), nullptr);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    return worksheet_autofilter(sheet, 0, 0, rows, columns - 1);
}

} // namespace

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

QByteArray csvOf(const DataTable &table)
{
    QByteArray bytes = csvRow({table.columns.begin(), table.columns.end()});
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

Expected<QByteArray> xlsxOf(const QList<DataTable> &tables)
{
    // libxlsxwriter 1.1 writes only to a named file.
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"export.xlsx"_s);
    lxw_workbook *workbook = folder.isValid() ? workbook_new(QFile::encodeName(path).constData()) : nullptr;
    if (!workbook)
        return failure(Tr::tr("The workbook could not be made: there is no room for temporary files."));

    lxw_format *heading = workbook_add_format(workbook);
    format_set_bold(heading);
    lxw_error fault = LXW_NO_ERROR;
    for (const DataTable &table : tables)
        fault = fault ? fault : addXlsxSheet(workbook, table, heading);
    if (const lxw_error closing = workbook_close(workbook); fault || closing)
        return failure(
            Tr::tr("The workbook could not be made: %1").arg(QString::fromUtf8(lxw_strerror(fault ? fault : closing))));
    return readFile(path, 2000);
}

} // namespace caveat
