#pragma once

#include "core/base/Expected.h"

namespace caveat {

/// The choice by which the user can get past a failure. The command line names its option; the window offers it.
enum class Remedy { None, Encoding, HeaderRow, Columns, Event, LeaveOutIncomplete, Scale, DecimalMark };

struct ReadError
{
    QString message; ///< as in Error
    Remedy remedy = Remedy::None;
};

template <typename T = void>
using Read = tl::expected<T, ReadError>;

inline tl::unexpected<ReadError> readFailure(QString message, Remedy remedy = Remedy::None)
{
    return tl::unexpected(ReadError{std::move(message), remedy});
}

} // namespace caveat
