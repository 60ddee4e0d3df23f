#pragma once

#include "core/stats/Fields.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace caveat::test {

/// "sens=0.8 spec=90%" as fields.
inline Fields typedFields(const QString &typed)
{
    Fields fields;
    for (const QString &pair : typed.split(u' ', Qt::SkipEmptyParts))
        fields[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
    return fields;
}

/// The cases of a file of reference values in `../shared/stats`.
inline QList<QJsonObject> referenceCases(const QString &file)
{
    const QJsonArray cases = QJsonDocument::fromJson(contentsOf(sharedPath("stats/"_L1 + file)))[u"cases"].toArray();
    QList<QJsonObject> objects;
    for (const auto &value : cases)
        objects << value.toObject();
    return objects;
}

/// The first place where `actual` lacks or differs from something in `expected`, or nothing. The tolerance is
/// relative above 1.
inline QString firstDifference(const QJsonValue &actual, const QJsonValue &expected, double tolerance = 1e-9)
{
    if (expected.isObject()) {
        const QJsonObject object = expected.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            if (const QString found = firstDifference(actual[entry.key()], *entry, tolerance); !found.isEmpty())
                return entry.key() + u'.' + found;
        }
        return {};
    }
    if (expected.isArray() && actual.isArray() && actual.toArray().size() == expected.toArray().size()) {
        for (qsizetype i = 0; i < expected.toArray().size(); ++i) {
            if (const QString found = firstDifference(actual[i], expected[i], tolerance); !found.isEmpty())
                return QString::number(i) + u'.' + found;
        }
        return {};
    }
    const bool close = actual.isDouble() && expected.isDouble()
                       && std::abs(actual.toDouble() - expected.toDouble())
                              <= tolerance * std::max(1.0, std::abs(expected.toDouble()));
    if (close || actual == expected)
        return {};
    return "actual, expected: "_L1
           + QString::fromUtf8(QJsonDocument({actual, expected}).toJson(QJsonDocument::Compact));
}

} // namespace caveat::test
