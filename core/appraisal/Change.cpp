#include "core/appraisal/Change.h"

namespace caveat {
namespace {

/// The member of a paper that holds records of this type.
template <typename T, typename AnyPaper>
auto &memberFor(AnyPaper &paper)
{
    const auto members =
        std::tie(paper.citation, paper.shelf, paper.attachments, paper.profile, paper.results, paper.appraisals,
                 paper.readings, paper.answers, paper.remarks, paper.verdicts, paper.checks, paper.publication,
                 paper.tags, paper.refereeEdits, paper.confidentialComments, paper.followUps);
    using Place = std::conditional_t<requires { T::id; }, Records<T>, T>;
    return std::get<std::conditional_t<std::is_const_v<AnyPaper>, const Place, Place> &>(members);
}

} // namespace

Change currentState(const Paper &paper, const Record &record)
{
    return std::visit(
        [&]<typename T>(const T &like) -> Change {
            if constexpr (requires { T::id; }) {
                const T *stored = memberFor<T>(paper).find(like.id);
                return {paper.id, stored ? *stored : like, !stored};
            } else {
                return {paper.id, memberFor<T>(paper)};
            }
        },
        record);
}

Change applyChange(Paper &paper, const Change &change)
{
    Change undo = currentState(paper, change.record);
    std::visit(
        [&]<typename T>(const T &record) {
            if constexpr (!requires { T::id; })
                memberFor<T>(paper) = change.erased ? T() : record;
            else if (change.erased)
                memberFor<T>(paper).erase(record.id);
            else
                memberFor<T>(paper).put(record);
        },
        change.record);
    if (const auto *answer = std::get_if<Answer>(&change.record))
        paper.conflicts.erase(answer->id);
    return undo;
}

} // namespace caveat
