#include "core/exchange/Workbook.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QTemporaryDir>

#include <map>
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

} // namespace

struct Workbook::SheetDraft
{
    lxw_worksheet *handle = nullptr;
    lxw_row_t rows = 0;
    QList<qsizetype> widest; ///< of each column, in characters

    lxw_error append(const QList<CsvCell> &cells, lxw_format *format)
    {
        widest.resize(cells.size());
        const auto columns = static_cast<lxw_col_t>(cells.size());
        for (lxw_col_t column = 0; column < columns; ++column) {
            if (const lxw_error fault = writeXlsxCell(handle, rows, column, cells.at(column), format))
                return fault;
            if (const auto *words = std::get_if<QString>(&cells.at(column)))
                widest[column] = std::max(widest.at(column), words->size());
        }
        ++rows;
        return LXW_NO_ERROR;
    }

    lxw_error finish() const
    {
        const auto columns = static_cast<lxw_col_t>(widest.size());
        for (lxw_col_t column = 0; column < columns; ++column)
            worksheet_set_column(handle, column, column, double(std::min<qsizetype>(widest.at(column), 45) + 3),
                                 nullptr);
        worksheet_freeze_panes(handle, 1, 0);
        return worksheet_autofilter(handle, 0, 0, rows - 1, columns - 1);
    }
};

struct Workbook::Draft
{
    void note(lxw_error outcome) { fault = fault ? fault : outcome; }
    /// libxlsxwriter 1.1 writes only to a named file.
    QString path() const { return folder.filePath(u"export.xlsx"_s); }

    QTemporaryDir folder;
    lxw_workbook *workbook = nullptr;
    lxw_format *heading = nullptr;
    std::map<QString, SheetDraft> sheets;
    lxw_error fault = LXW_NO_ERROR;
};

Workbook::Workbook() : m_draft(std::make_unique<Draft>())
{
    QByteArray folder = QFile::encodeName(m_draft->folder.path());
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
    if (m_draft->folder.isValid())
        m_draft->workbook = workbook_new_opt(QFile::encodeName(m_draft->path()).constData(), &options);
    if (!m_draft->workbook)
        return;
    m_draft->heading = workbook_add_format(m_draft->workbook);
    format_set_bold(m_draft->heading);
}

Workbook::~Workbook()
{
    // Closing is the only way to release the sheets' temporary files.
    if (m_draft->workbook)
        workbook_close(m_draft->workbook);
}

void Workbook::add(const DataTable &table)
{
    if (!m_draft->workbook || m_draft->fault)
        return;
    SheetDraft &sheet = m_draft->sheets[table.name];
    if (!sheet.handle) {
        sheet.handle = workbook_add_worksheet(m_draft->workbook, table.name.toUtf8().constData());
        m_draft->note(sheet.handle ? sheet.append({table.columns.begin(), table.columns.end()}, m_draft->heading)
                                   : LXW_ERROR_CREATING_TMPFILE);
    }
    for (qsizetype row = 0; row < table.rows.size() && !m_draft->fault; ++row)
        m_draft->note(sheet.append(table.rows.at(row), nullptr));
}

Expected<> Workbook::writeTo(QIODevice &file)
{
    if (!m_draft->workbook)
        return failure(Tr::tr("The workbook could not be made: there is no room for temporary files."));
    if (m_draft->fault == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE)
        return failure(Tr::tr("There are more rows than a sheet in Excel can hold. Export them as CSV."));
    for (const auto &[name, sheet] : m_draft->sheets)
        m_draft->note(m_draft->fault ? m_draft->fault : sheet.finish());
    m_draft->note(workbook_close(std::exchange(m_draft->workbook, nullptr)));
    if (m_draft->fault)
        return failure(
            Tr::tr("The workbook could not be made: %1").arg(QString::fromUtf8(lxw_strerror(m_draft->fault))));
    return readFile(m_draft->path(), 2000).map([&](const QByteArray &bytes) { file.write(bytes); });
}

} // namespace caveat
