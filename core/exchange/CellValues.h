#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace caveat {

QString cellText(std::string_view cell);

/// Empty, or a mark that statistics programs and people use for "no value", such as NA.
bool isMissingCell(std::string_view cell);

/// Yes or no, true or false (also as Excel writes them in European languages), or 1 or 0.
std::optional<bool> cellTruth(std::string_view cell);

enum class DecimalMark { Point, Comma };

struct CellNumber
{
    double value = 0; ///< finite; as printed, so 45 for "45%"
    bool isPercent = false;
    std::optional<DecimalMark> mark; ///< the decimal mark that the cell uses or implies
    bool mayBeThousands = false;     ///< as 1,234 or 1.234, whose mark was read as decimal
};

/// Reads 0.45, 0,45, 4.5e-1, 45 %, −3, 1,234.5 or 1.234,5.
std::optional<CellNumber> cellNumber(std::string_view cell);

/// The double nearest to a number times a power of ten, so that 30% is the very 0.3 of a threshold.
double shiftDecimal(double value, int places);

} // namespace caveat
