#pragma once

#include <QString>

namespace caveat {

// u"text"_s and "text"_L1, for text that is not translated.
using namespace Qt::StringLiterals;

} // namespace caveat
