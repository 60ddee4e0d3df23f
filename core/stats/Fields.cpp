#include "core/stats/Fields.h"

#include "core/base/Tr.h"

namespace caveat {

template <typename T>
std::optional<T> FieldReader::read(const QString &field, Expected<T> (*parse)(const QString &))
{
    if (!has(field))
        return std::nullopt;
    const Expected<T> value = parse(text(field));
    if (value)
        return *value;
    refuse(field, value.error().message);
    return std::nullopt;
}

std::optional<qint64> FieldReader::count(const QString &field)
{
    return read(field, readCount);
}

std::optional<PrintedNumber> FieldReader::printed(const QString &field)
{
    return read(field, readNumber);
}

std::optional<double> FieldReader::number(const QString &field)
{
    // Unlike a printed score, a setting may come from a script with every digit of a double.
    bool isPlain = false;
    const double plain = text(field).toDouble(&isPlain);
    if (isPlain && qIsFinite(plain))
        return plain;
    const std::optional<PrintedNumber> value = printed(field);
    return value ? std::optional(value->value()) : std::nullopt;
}

std::optional<double> FieldReader::positive(const QString &field)
{
    const std::optional<double> value = number(field);
    if (!value || *value > 0)
        return value;
    refuse(field, Tr::tr("“%1” must be above zero.").arg(text(field)));
    return std::nullopt;
}

std::optional<double> FieldReader::proportion(const QString &field)
{
    const std::optional<double> value = number(field);
    if (!value || (*value > 0 && *value < 1))
        return value;
    refuse(field, Tr::tr("“%1” must be between 0 and 1, or a percentage such as 12%.").arg(text(field)));
    return std::nullopt;
}

void FieldReader::refuse(const QString &field, const QString &message)
{
    if (!m_error || m_error->isMissing)
        m_error = {field, message};
}

void FieldReader::refuseChoice(const QString &field, const QStringList &names)
{
    refuse(field, Tr::tr("“%1” is not one of %2.").arg(text(field), listText(names)));
}

void FieldReader::require(const QString &field, const QString &message)
{
    if (!has(field) && !m_error)
        m_error = {field, message, true};
}

} // namespace caveat
