#pragma once

#include "core/exchange/CsvParser.h"
#include "core/exchange/TableLayout.h"

namespace caveat {

/// Reads a table as spreadsheets and statistics programs save it as text, without holding the file in memory.
class TableReader
{
public:
    static constexpr int maxMegabytes = 500;
    static constexpr qint64 maxRows = 5'000'000;
    static constexpr qsizetype maxColumns = 2'000;

    /// Reads only as much as it takes to find the columns.
    static Read<TableReader> open(const QString &path, const TableOptions &options = {});

    /// The file's name for messages.
    QString name() const;
    const TableLayout &layout() const { return m_layout; }
    /// The one column of that name.
    Read<qsizetype> column(const QString &name) const;
    /// The column's name or, if it has none, its number.
    QString columnLabel(qsizetype column) const;
    /// "FILE, row 7, column “new”", to begin a message.
    QString place(qint64 row, qsizetype column) const;

    /// Passes on each row below the header that holds anything, until the handler fails.
    Read<> forEachRow(const std::function<Read<>(const TableRow &)> &handler) const;

private:
    TableReader(QString path, QString encoding) : m_path(std::move(path)), m_encoding(std::move(encoding)) {}

    /// Passes on the file in pieces of UTF-8, while `take` returns true.
    Read<> forEachPiece(const std::function<bool(const QByteArray &)> &take) const;
    Read<> checkShape(const TableRow &row) const;

    QString m_path;
    QString m_encoding;
    TableLayout m_layout;
};

} // namespace caveat
