#pragma once

#include <QByteArrayView>

#include <functional>
#include <memory>
#include <span>
#include <string_view>

struct csv_parser;

namespace caveat {

struct TableRow
{
    qint64 number = 0; ///< from 1, counting empty rows, as a spreadsheet does
    /// UTF-8, without spaces around; valid only while the row is being handled.
    std::span<const std::string_view> cells;

    /// Empty past the end of a short row.
    std::string_view cell(qsizetype column) const { return column < std::ssize(cells) ? cells[column] : ""; }
    /// The number of cells up to the last that holds something.
    qsizetype width() const;
};

/// Splits UTF-8 text into rows and cells with libcsv, a piece at a time. Empty rows are counted but not passed on.
class CsvParser
{
public:
    /// A stray quotation mark can swallow the rows after it, so only a first look at a file may overlook one.
    /// Plain is for files that quote nothing.
    enum class Quotes { Strict, Lenient, Plain };
    enum class Status { Reading, Stopped, StrayQuote, RowTooLong };
    /// Returns whether to go on.
    using RowHandler = std::function<bool(const TableRow &)>;

    static constexpr size_t maxRowBytes = 1'000'000;

    CsvParser(char separator, Quotes quotes, RowHandler handler);
    ~CsvParser();
    Q_DISABLE_COPY_MOVE(CsvParser)

    void feed(QByteArrayView text);
    void finish();

    Status status() const { return m_status; }
    /// The row being read, or the one at which reading stopped.
    qint64 rowNumber() const { return m_rowNumber; }

private:
    static void addCell(void *text, size_t size, void *parser);
    static void endRow(int terminator, void *parser);

    std::unique_ptr<csv_parser> m_parser;
    RowHandler m_handler;
    Status m_status = Status::Reading;
    qint64 m_rowNumber = 1;
    bool m_afterReturn = false;
    std::string m_text;
    std::vector<size_t> m_cellEnds;
    std::vector<std::string_view> m_cells;
};

} // namespace caveat
