#pragma once

#include <QStringList>

#include <optional>

namespace caveat {

struct Citation
{
    QString title;
    QStringList authors;
    std::optional<int> year;
    QString journal;
    QString doi; ///< bare, as in 10.1000/xyz

    bool operator==(const Citation &) const = default;
};

} // namespace caveat
