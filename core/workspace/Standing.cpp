#include "core/workspace/Standing.h"

#include "core/appraisal/Wording.h"

namespace caveat {
namespace {

bool hasFlags(const Standing &standing, FlagFilter filter, const QString &point)
{
    const auto [minor, major, critical] = standing.flags;
    switch (filter) {
    case FlagFilter::Critical:
        return critical > 0;
    case FlagFilter::CriticalOrMajor:
        return critical + major > 0;
    case FlagFilter::Flagged:
        return critical + major + minor > 0;
    case FlagFilter::Queried:
        return standing.queries > 0;
    case FlagFilter::Unflagged:
        // A paper that has not been looked at, or that is silent, is not a clean one.
        return standing.progress.done > 0 && standing.progress.isFinished()
               && critical + major + minor + standing.queries == 0;
    case FlagFilter::OnPoint:
        return standing.flaggedPoints.contains(point);
    case FlagFilter::Any:
        break;
    }
    return true;
}

ProgressFilter stageOf(const Progress &progress)
{
    if (progress.done == 0)
        return ProgressFilter::NotStarted;
    return progress.isFinished() ? ProgressFilter::Finished : ProgressFilter::UnderWay;
}

} // namespace

Standing standingOf(const Summary &summary)
{
    Standing standing{.progress = summary.progress,
                      .queries = static_cast<int>(summary.queries.size()),
                      .overview = overview(summary)};
    for (const Point &flag : summary.flags) {
        ++standing.flags.at(static_cast<size_t>(flag.severity));
        if (flag.remark)
            standing.flaggedPoints << flag.remark->title;
        for (const Ground &ground : flag.grounds)
            standing.flaggedPoints << shortfall(ground.item->title);
    }
    standing.flaggedPoints.removeDuplicates();
    return standing;
}

bool PaperFilter::admits(const Paper &paper, const Standing *standing) const
{
    if (!tag.isNull() && !paper.tags.find(tag))
        return false;
    if (flags != FlagFilter::Any && !(standing && hasFlags(*standing, flags, point)))
        return false;
    if (progress == ProgressFilter::NoDocument)
        return paper.attachments.isEmpty();
    return progress == ProgressFilter::Any || (standing && stageOf(standing->progress) == progress);
}

} // namespace caveat
