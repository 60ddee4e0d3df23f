#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Expected.h"

#include <QJsonArray>
#include <QJsonObject>

#include <set>

namespace caveat {

/// Reads a JSON object that a person wrote. A fault throws an Error that names the place and the field.
class JsonFields
{
public:
    JsonFields(const QJsonValue &value, QString place);

    /// Once its id is known, a place has a better name than its position.
    void setPlace(QString place) { m_place = std::move(place); }
    const QString &place() const { return m_place; }
    QStringList names() const { return m_object.keys(); }
    bool has(QStringView name) const { return m_object.contains(name); }

    /// Fails unless the field is there and not empty.
    JsonFields &require(QStringView name);
    QString text(QStringView name);
    /// Text that users read, in their language if a catalogue has it.
    QString prose(QStringView name);
    /// Required, and made of characters that are safe on a command line.
    QString id(QStringView name);
    QStringList texts(QStringView name);
    bool flag(QStringView name);
    double number(QStringView name, double least, double most);
    int wholeNumber(QStringView name, int least, int most);
    QJsonArray array(QStringView name);
    JsonFields object(QStringView name);

    template <typename Enum>
    std::optional<Enum> choice(QStringView name)
    {
        return has(name) ? std::optional(named<Enum>(name, text(name))) : std::nullopt;
    }

    template <typename Enum>
    std::set<Enum> choices(QStringView name)
    {
        std::set<Enum> chosen;
        for (const QString &value : texts(name))
            chosen.insert(named<Enum>(name, value));
        return chosen;
    }

    template <typename Id>
    QList<Id> ids(QStringView name)
    {
        QList<Id> listed;
        for (const QString &value : texts(name))
            listed << Id{value};
        return listed;
    }

    /// Fails on any field that has not been read.
    void finish() const;
    [[noreturn]] void fail(QStringView name, const QString &fault) const;

private:
    QJsonValue take(QStringView name, QJsonValue::Type type, const char *fault);
    [[noreturn]] void failChoice(QStringView name, const QString &value, const QStringList &allowed) const;

    template <typename Enum>
    Enum named(QStringView name, const QString &value) const
    {
        if (const auto known = fromName<Enum>(value.toLower()))
            return *known;
        failChoice(name, value, allNames<Enum>());
    }

    QJsonObject m_object;
    QString m_place;
    QStringList m_read;
};

} // namespace caveat
