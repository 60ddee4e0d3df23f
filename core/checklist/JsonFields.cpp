#include "core/checklist/JsonFields.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/base/Translations.h"

#include <cmath>

namespace caveat {

JsonFields::JsonFields(const QJsonValue &value, QString place) : m_object(value.toObject()), m_place(std::move(place))
{
    if (!value.isObject())
        throw Error{Tr::tr("%1: must be an object in { }.").arg(m_place)};
}

JsonFields &JsonFields::require(QStringView name)
{
    const QJsonValue value = m_object.value(name);
    if (value.isUndefined())
        fail(name, Tr::tr("it is missing."));
    if ((value.isString() && value.toString().trimmed().isEmpty()) || (value.isArray() && value.toArray().isEmpty()))
        fail(name, Tr::tr("it is empty."));
    return *this;
}

QString JsonFields::text(QStringView name)
{
    return take(name, QJsonValue::String, QT_TRANSLATE_NOOP("caveat::Tr", "it must be text in quotes."))
        .toString()
        .trimmed();
}

QString JsonFields::prose(QStringView name)
{
    return translatedData(text(name));
}

QString JsonFields::id(QStringView name)
{
    QString value = require(name).text(name);
    const auto allowed = [](QChar c) { return c.isLetterOrNumber() || c == u'-' || c == u'.' || c == u'_'; };
    if (!std::ranges::all_of(std::as_const(value), allowed) || value.startsWith(u'-'))
        fail(name, Tr::tr("“%1” may hold only letters, digits, “-”, “_” and “.”, with no “-” first.").arg(value));
    return value;
}

QStringList JsonFields::texts(QStringView name)
{
    QStringList values;
    for (const auto &value : array(name)) {
        if (!value.isString())
            fail(name, Tr::tr("each entry must be text in quotes."));
        values << value.toString().trimmed();
    }
    return values;
}

bool JsonFields::flag(QStringView name)
{
    return take(name, QJsonValue::Bool, QT_TRANSLATE_NOOP("caveat::Tr", "it must be true or false, without quotes."))
        .toBool();
}

double JsonFields::number(QStringView name, double least, double most)
{
    const char *fault = QT_TRANSLATE_NOOP("caveat::Tr", "it must be a number, without quotes.");
    const double value = require(name).take(name, QJsonValue::Double, fault).toDouble();
    if (value < least || value > most)
        fail(name, Tr::tr("it must be from %1 to %2.").arg(least).arg(most));
    return value;
}

int JsonFields::wholeNumber(QStringView name, int least, int most)
{
    const double value = number(name, least, most);
    if (value != std::floor(value))
        fail(name, Tr::tr("it must be a whole number."));
    return static_cast<int>(value);
}

QJsonArray JsonFields::array(QStringView name)
{
    return take(name, QJsonValue::Array, QT_TRANSLATE_NOOP("caveat::Tr", "it must be a list in [ ].")).toArray();
}

JsonFields JsonFields::object(QStringView name)
{
    const char *fault = QT_TRANSLATE_NOOP("caveat::Tr", "it must be an object in { }.");
    return {take(name, QJsonValue::Object, fault).toObject(), Tr::tr("%1, in “%2”").arg(m_place, name)};
}

void JsonFields::finish() const
{
    for (auto field = m_object.begin(); field != m_object.end(); ++field) {
        if (!m_read.contains(field.key()))
            fail(field.key(), Tr::tr("there is no such field; check its spelling."));
    }
}

void JsonFields::fail(QStringView name, const QString &fault) const
{
    throw Error{Tr::tr("%1, field “%2”: %3").arg(m_place, name, fault)};
}

QJsonValue JsonFields::take(QStringView name, QJsonValue::Type type, const char *fault)
{
    QJsonValue value = m_object.value(name);
    if (value.isUndefined())
        return value;
    if (value.type() != type)
        fail(name, Tr::tr(fault));
    m_read << name.toString();
    return value;
}

void JsonFields::failChoice(QStringView name, const QString &value, const QStringList &allowed) const
{
    fail(name, Tr::tr("“%1” is not one of %2.").arg(value, allowed.join(", "_L1)));
}

} // namespace caveat
