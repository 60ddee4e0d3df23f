#include "core/appraisal/Team.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

namespace caveat {
namespace {

constexpr QUuid consensusUuid(0xc0115e25, 0x05a1, 0x4c3d, 0x8e, 0x47, 0x91, 0xb2, 0x6f, 0x0a, 0xd3, 0x58);

} // namespace

Reviewer consensusReviewer()
{
    return {{consensusUuid}, Tr::tr("Consensus")};
}

bool isConsensus(const ReviewerId &reviewer)
{
    return reviewer.value == consensusUuid;
}

QString distinctName(const Reviewer &reviewer, const QList<Reviewer> &everyone)
{
    const QString name = displayName(reviewer);
    const bool hasNamesake = std::ranges::any_of(everyone, [&](const Reviewer &other) {
        return other.id != reviewer.id && displayName(other).compare(name, Qt::CaseInsensitive) == 0;
    });
    return hasNamesake && !isConsensus(reviewer.id) ? u"%1 (%2)"_s.arg(name, reviewer.id.toString().left(4)) : name;
}

ReviewerId ownerOf(const Record &record)
{
    return std::visit(
        []<typename T>(const T &value) -> ReviewerId {
            if constexpr (requires { value.review.reviewer; })
                return value.review.reviewer;
            else if constexpr (requires { value.id.reviewer; })
                return value.id.reviewer;
            else if constexpr (requires { value.id.review; })
                return value.id.review.reviewer;
            else if constexpr (requires { value.id.appraisal; })
                return value.id.appraisal.review.reviewer;
            else
                return {};
        },
        record);
}

} // namespace caveat
