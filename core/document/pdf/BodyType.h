#pragma once

#include "core/document/pdf/Sheet.h"

namespace caveat::pdf {

/// Goes by the running text of the early pages.
BodyType bodyTypeOf(const Sheets &sheets);

} // namespace caveat::pdf
