#pragma once

#include "core/report/Findings.h"
#include "core/report/Report.h"

// What has become of the points that the authors were sent before they revised.
namespace caveat {

struct EarlierPoint
{
    FollowUp followUp; ///< in the round of the findings; blank until it is assessed
    int number = 0;    ///< in the report that made it
    PointGroup group = PointGroup::Major;
    PointText text;
    QList<TopicId> topics;
};

/// The points of the last referee report: those still left from before it, and then its own. None in round 1.
QList<EarlierPoint> earlierPoints(const Findings &findings);

/// Of those points, and then of every other answer and remark of the round before; each once.
QList<Quote> earlierQuotes(const Findings &findings);

/// "Partly resolved", or "Not yet assessed" for none.
QString label(std::optional<Resolution> resolution);
/// "Point 3", with its round if that is not the last one.
QString pointName(const EarlierPoint &point);
/// How many are in each state.
QString followUpTally(const QList<EarlierPoint> &points);

/// For a later round's referee report: what is left, and then what is resolved.
report::Blocks followUpBlocks(const Findings &findings);

} // namespace caveat
