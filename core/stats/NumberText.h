#pragma once

#include "core/base/Expected.h"

namespace caveat {

/// A number with exactly the digits that a paper prints: 96.91% is 9691 with four decimals.
struct PrintedNumber
{
    qint64 digits = 0;
    int decimals = 0;
    bool isPercent = false;

    /// Ten to the power of `decimals`.
    qint64 scale() const;
    double value() const { return static_cast<double>(digits) / static_cast<double>(scale()); }
    /// The same digits with a percent sign after them.
    PrintedNumber asPercent() const { return {digits, decimals + 2, true}; }
    QString text() const;
    /// Another value in the same style, with `moreDecimals` more digits.
    QString textOf(double other, int moreDecimals = 0) const;

    bool operator==(const PrintedNumber &) const = default;
};

/// Reads 0.81, .81, 0·81, 90%, 96,91 % or −0.2.
Expected<PrintedNumber> readNumber(const QString &text);

inline constexpr qint64 largestCount = 1'000'000'000;
/// Reads 1110, 1,110, 1.110 or 1 110.
Expected<qint64> readCount(const QString &text);

// For people, in their locale.
QString countText(qint64 count);
QString decimalText(double value, int decimals);
/// 0.802 as 80.2%. It takes more decimals where rounding would show 0% or 100% for a value that is neither.
QString percentText(double proportion, int decimals = 1);
/// "a, b and c"
QString listText(const QStringList &parts);

} // namespace caveat
