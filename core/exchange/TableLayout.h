#pragma once

#include "core/exchange/ReadError.h"

#include <QStringList>

namespace caveat {

struct TableOptions
{
    QString encoding;          ///< empty for UTF-8
    qint64 headerRow = 0;      ///< from 1; 0 to find it
    QStringList likelyColumns; ///< names by which to tell the header from titles above it
};

/// Where the table lies in a text file.
struct TableLayout
{
    char separator = ',';
    qint64 headerRow = 1;
    qsizetype headerCells = 0; ///< counting empty ones at the end
    QStringList columns;       ///< a name may be empty or repeated

    /// The columns of that name, ignoring case and spaces unless that alone tells them apart.
    QList<qsizetype> columnsNamed(const QString &name) const;
};

/// Finds the separator and the header from the start of a file, in UTF-8. `name` is for messages.
Read<TableLayout> findTableLayout(const QByteArray &start, const QString &name, const TableOptions &options);

} // namespace caveat
