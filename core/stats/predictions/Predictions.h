#pragma once

#include "core/base/EnumNames.h"

#include <array>
#include <vector>

namespace caveat {

enum class ModelRole { Baseline, New };
template <>
inline constexpr std::array enumNames<ModelRole>{"baseline", "new"};

/// Something of the baseline model, of the new one, or of both.
template <typename T>
struct PerModel
{
    std::optional<T> baseline;
    std::optional<T> newer;

    std::optional<T> &operator[](ModelRole role) { return role == ModelRole::Baseline ? baseline : newer; }
    const std::optional<T> &operator[](ModelRole role) const { return role == ModelRole::Baseline ? baseline : newer; }
    bool hasBoth() const { return baseline && newer; }
    /// The roles that are filled, the baseline first.
    QList<ModelRole> roles() const
    {
        if (hasBoth())
            return {ModelRole::Baseline, ModelRole::New};
        return baseline || newer ? QList{baseline ? ModelRole::Baseline : ModelRole::New} : QList<ModelRole>();
    }
};

struct DataSource
{
    QString fileName;       ///< without its folder
    qint64 rowsLeftOut = 0; ///< for a missing value, at the user's request
};

struct NamedValues
{
    QString column;
    std::vector<double> values;
};

/// At least one patient's outcome, with the probability that one or two models gave it.
struct Predictions
{
    DataSource source;
    QString outcomeColumn;
    QString event;                ///< empty unless the user named it
    std::vector<quint8> outcomes; ///< 1 for an event
    PerModel<NamedValues> models;
};

/// At least one pair of measurements of a quantity.
struct Measurements
{
    DataSource source;
    NamedValues a;
    NamedValues b;
};

} // namespace caveat
