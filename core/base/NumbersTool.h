#pragma once

#include "core/base/EnumNames.h"

#include <array>

namespace caveat {

/// A page of the Numbers screen.
enum class NumbersTool { Fit, Table, Size, Split, Predictions };
template <>
inline constexpr std::array enumNames<NumbersTool>{"fit", "table", "size", "split", "predictions"};

} // namespace caveat
