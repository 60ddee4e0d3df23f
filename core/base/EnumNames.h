#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace caveat {

/// The names of an enum's values in files and on the command line. Specialise it as an array of
/// `const char *`, in the order of the enum.
template <typename Enum>
inline constexpr std::nullptr_t enumNames = nullptr;

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(enumNames<Enum>.at(static_cast<size_t>(value)));
}

template <typename Enum>
QStringList allNames()
{
    QStringList names;
    for (const char *name : enumNames<Enum>)
        names << QString::fromLatin1(name);
    return names;
}

template <typename Enum>
std::optional<Enum> fromName(QStringView name)
{
    for (size_t i = 0; i < enumNames<Enum>.size(); ++i) {
        if (name == QLatin1StringView(enumNames<Enum>[i]))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace caveat
