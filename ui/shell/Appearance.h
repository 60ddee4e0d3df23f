#pragma once

#include "core/base/EnumNames.h"

#include <array>

namespace caveat {

enum class ColorScheme { System, Light, Dark };
template <>
inline constexpr std::array enumNames<ColorScheme>{"system", "light", "dark"};

ColorScheme savedColorScheme();

/// Sets the style and palette of the whole program, and remembers the choice.
void setColorScheme(ColorScheme scheme);

} // namespace caveat
