#pragma once

#include "core/base/EnumNames.h"
#include "core/stats/NumberText.h"

#include <QMap>

namespace caveat {

/// What was typed for one calculation, by the names of the command's options. The window and the command line both
/// fill one, and a saved check keeps it, so that each value is read and refused in one place.
using Fields = QMap<QString, QString>;

/// Why typed values cannot be used.
struct FieldError
{
    QString field;          ///< empty if no single one is at fault
    QString message;        ///< translated
    bool isMissing = false; ///< nothing is wrong yet: more is needed
};

template <typename T>
using FromFields = tl::expected<T, FieldError>;

/// Reads values from fields and keeps the first error. A field that is empty or refused gives none.
class FieldReader
{
public:
    explicit FieldReader(Fields fields) : m_fields(std::move(fields)) {}

    QString text(const QString &field) const { return m_fields.value(field).trimmed(); }
    bool has(const QString &field) const { return !text(field).isEmpty(); }
    std::optional<qint64> count(const QString &field);
    std::optional<PrintedNumber> printed(const QString &field);
    std::optional<double> number(const QString &field);
    std::optional<double> positive(const QString &field);
    /// Above 0 and below 1, given as 0.05 or 5%.
    std::optional<double> proportion(const QString &field);
    template <typename Enum>
    std::optional<Enum> choice(const QString &field)
    {
        const std::optional<Enum> value = fromName<Enum>(text(field));
        if (!value && has(field))
            refuseChoice(field, allNames<Enum>());
        return value;
    }

    void refuse(const QString &field, const QString &message);
    /// Records that `field` is needed, if it is empty. A value that is wrong is reported before one that is missing.
    void require(const QString &field, const QString &message);

    /// The value, or the error if there has been one.
    template <typename T>
    FromFields<T> finish(T value) const
    {
        if (m_error)
            return tl::unexpected(*m_error);
        return value;
    }
    const std::optional<FieldError> &error() const { return m_error; }

private:
    void refuseChoice(const QString &field, const QStringList &names);
    template <typename T>
    std::optional<T> read(const QString &field, Expected<T> (*parse)(const QString &));

    Fields m_fields;
    std::optional<FieldError> m_error;
};

} // namespace caveat
