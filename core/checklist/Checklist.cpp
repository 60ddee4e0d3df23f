#include "core/checklist/Checklist.h"

#include <algorithm>

namespace caveat {
namespace {

template <typename Enum>
bool admits(const std::set<Enum> &wanted, const std::set<Enum> &known)
{
    return wanted.empty() || known.empty() || std::ranges::find_first_of(known, wanted) != known.end();
}

template <typename T, typename Value>
const T *firstWith(const QList<T> &list, Value T::*field, const Value &value)
{
    const auto found = std::ranges::find(list, value, field);
    return found == list.end() ? nullptr : &*found;
}

} // namespace

bool Condition::allows(const Profile &profile, std::optional<Testing> tested) const
{
    return admits(data, profile.data) && admits(tasks, profile.tasks) && admits(stages, profile.stages)
           && (!tested || admits(testing, {*tested}));
}

const Option *Item::option(const OptionId &optionId) const
{
    return firstWith(options, &Option::id, optionId);
}

const Option *Item::firstMeaning(Meaning meaning) const
{
    return firstWith(options, &Option::meaning, meaning);
}

const Item *Checklist::item(const ItemId &itemId) const
{
    const qsizetype index = itemIndex.value(itemId, -1);
    return index < 0 ? nullptr : &items.at(index);
}

const View *Checklist::view(const ViewId &viewId) const
{
    return firstWith(views, &View::id, viewId);
}

qsizetype Checklist::questionCount() const
{
    return std::ranges::count(items, ItemRole::Question, &Item::role);
}

QString Checklist::itemLabel(const Item &listed) const
{
    return numbered && listed.role != ItemRole::Judgement ? listed.id.text + u' ' + listed.title : listed.title;
}

bool Checklist::isRecommendedFor(const Profile &profile) const
{
    if (!recommended)
        return false;
    // A recommendation needs a reason, so here an unknown kind of data or task does not count as a match.
    if ((!recommended->data.empty() && profile.data.empty()) || (!recommended->tasks.empty() && profile.tasks.empty()))
        return false;
    Profile assumed = profile;
    if (assumed.stages.empty())
        assumed.stages = {Stage::Development, Stage::Evaluation};
    return recommended->allows(assumed);
}

} // namespace caveat
