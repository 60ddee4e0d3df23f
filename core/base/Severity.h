#pragma once

#include "core/base/EnumNames.h"

#include <array>

namespace caveat {

/// In rising order.
enum class Severity { Minor, Major, Critical };
template <>
inline constexpr std::array enumNames<Severity>{"minor", "major", "critical"};

} // namespace caveat
