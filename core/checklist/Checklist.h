#pragma once

#include "core/base/Ids.h"
#include "core/base/NumbersTool.h"
#include "core/base/Severity.h"
#include "core/checklist/Profile.h"

#include <QHash>

#include <map>
#include <memory>

// docs/checklist-format.md describes each field.
namespace caveat {

/// What an answer says of the study. Flags and charts read nothing else.
enum class Meaning { Met, Partial, Unmet, Unknown, Excluded };
template <>
inline constexpr std::array enumNames<Meaning>{"met", "partial", "unmet", "unknown", "excluded"};

enum class ChecklistKind { Conduct, Reporting, Planning };
template <>
inline constexpr std::array enumNames<ChecklistKind>{"conduct", "reporting", "planning"};

enum class ItemRole { Question, Condition, Judgement };
template <>
inline constexpr std::array enumNames<ItemRole>{"question", "condition", "judgement"};

enum class ChartKind { Radar, Bars };
template <>
inline constexpr std::array enumNames<ChartKind>{"radar", "bars"};

using ViewId = Name<struct ViewTag>;

/// Letters that the window uses for moving and pinning, so that no answer can have them.
inline constexpr QLatin1StringView reservedKeys("B F G J K Q S T W");

/// One of the answers that an item offers.
struct Option
{
    OptionId id;
    QString label;
    QString hint;
    QChar key; ///< null if it has none
    Meaning meaning = Meaning::Met;
};

/// Each part that is not empty must hold.
struct Condition
{
    std::set<DataKind> data;
    std::set<Task> tasks;
    std::set<Stage> stages;
    std::set<Testing> testing;
    std::map<ItemId, QList<OptionId>> answers;

    /// Leaves `answers` aside. What is not known yet does not contradict.
    bool allows(const Profile &profile, std::optional<Testing> tested = {}) const;
};

struct Item
{
    ItemId id;
    qsizetype section = 0;
    ItemRole role = ItemRole::Question;
    QString title;
    QString question;
    QString why;
    QString good;
    QString where;
    QString ask;
    QString flag;
    QString strength;
    QList<Option> options;
    QList<TopicId> topics;
    Severity severity = Severity::Minor;
    FindingId finding;
    bool addition = false;
    Condition when;
    QList<ItemId> from;
    double weight = 0;
    std::optional<NumbersTool> tool;

    const Option *option(const OptionId &optionId) const;
    const Option *firstMeaning(Meaning meaning) const;
};

struct Section
{
    SectionId id;
    QString name;
    QString shortName;
    QString intro;
    Condition when;
};

struct View
{
    ViewId id;
    QString name;
    QList<ItemId> items;
};

struct Scoring
{
    struct Category
    {
        double from = 0;
        QString label;
    };
    int decimals = 1;
    QList<Category> categories; ///< rising
};

struct Advice
{
    QString critical;
    QString flagged;
    QString open;
    QString clear;
};

struct Checklist
{
    ChecklistId id;
    int version = 1;
    QString name;
    QString subtitle;
    QString purpose;
    QString citation;
    QString provenance;
    ChecklistKind kind = ChecklistKind::Conduct;
    ChartKind chart = ChartKind::Radar;
    bool numbered = false;
    bool perResult = false;
    std::optional<Condition> recommended;
    QList<Section> sections;
    QList<Item> items; ///< of all sections, in order
    QList<View> views;
    std::optional<Scoring> scoring;
    std::optional<Advice> advice;

    QByteArray json; ///< as read, for the project's copy
    ChecklistHash hash;
    QHash<ItemId, qsizetype> itemIndex;

    const Item *item(const ItemId &itemId) const;
    const View *view(const ViewId &viewId) const;
    qsizetype questionCount() const;
    /// The title, after its number if the numbers are official.
    QString itemLabel(const Item &listed) const;
    bool isRecommendedFor(const Profile &profile) const;
};

using ChecklistPtr = std::shared_ptr<const Checklist>;

} // namespace caveat
