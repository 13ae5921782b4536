#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace chicane {

/// A failure that the user can act on, as one translated line.
struct Error {
    QString message;
};

template <class T>
using Result = tl::expected<T, Error>;

using Status = Result<void>;

inline tl::unexpected<Error> failure(QString message)
{
    return tl::unexpected(Error{std::move(message)});
}

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected(std::move(error));
}

} // namespace chicane
