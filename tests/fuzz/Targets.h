#pragma once

#include <QByteArray>

#include <map>
#include <string_view>

namespace caveat::fuzz {

/// Reads any bytes. It aborts if the result breaks a promise that callers rely on.
using Target = void (*)(const QByteArray &);

/// By the name of the folder of seeds.
const std::map<std::string_view, Target> &targets();

} // namespace caveat::fuzz
