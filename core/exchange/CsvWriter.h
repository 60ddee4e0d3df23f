#pragma once

#include <QList>
#include <QString>

#include <variant>

namespace caveat {

/// Empty, text or a number.
using CsvCell = std::variant<std::monostate, QString, double>;

/// Begins a file, so that spreadsheets read it as UTF-8.
inline constexpr QByteArrayView csvByteOrderMark = "\xEF\xBB\xBF";

/// One row in UTF-8 with its line end (RFC 4180). Text that a spreadsheet would run as a formula gets a leading
/// apostrophe; numbers stay numbers, with a decimal point in every locale.
QByteArray csvRow(const QList<CsvCell> &cells);

} // namespace caveat
