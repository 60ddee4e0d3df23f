#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace caveat {

/// A translated plain-text sentence that names the file and the cause.
struct Error
{
    QString message;
};

template <typename T = void>
using Expected = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(QString message)
{
    return tl::unexpected(Error{std::move(message)});
}

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected(std::move(error));
}

} // namespace caveat
