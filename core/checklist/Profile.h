#pragma once

#include "core/base/EnumNames.h"

#include <array>
#include <set>

namespace caveat {

enum class DataKind { Tabular, Image, Signal, Text };
template <>
inline constexpr std::array enumNames<DataKind>{"tabular", "image", "signal", "text"};

enum class Task { Classification, Continuous, TimeToEvent };
template <>
inline constexpr std::array enumNames<Task>{"classification", "continuous", "time-to-event"};

enum class Stage { Development, Evaluation, Planned };
template <>
inline constexpr std::array enumNames<Stage>{"development", "evaluation", "planned"};

/// On which data a result was measured.
enum class Testing { Apparent, Internal, External };
template <>
inline constexpr std::array enumNames<Testing>{"apparent", "internal", "external"};

/// What kind of study a paper is. An empty set means "not said yet" and switches nothing off.
struct Profile
{
    QString studyLine;
    std::set<DataKind> data;
    std::set<Task> tasks;
    std::set<Stage> stages;

    bool operator==(const Profile &) const = default;
};

QString label(DataKind kind);
QString label(Task task);
QString label(Stage stage);
QString label(Testing testing);

} // namespace caveat
