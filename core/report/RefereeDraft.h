#pragma once

#include "core/report/Findings.h"

// The referee report before it is laid out: what the answers give, overlaid with the editor's changes.
namespace caveat {

struct RefereePoint
{
    PointKey key;
    PointGroup group = PointGroup::Major;
    bool critical = false;
    PointText text;     ///< as it will be sent
    PointText proposed; ///< as the answers give it, or last gave it
    PointGroup proposedGroup = PointGroup::Major;
    bool reworded = false;
    bool dropped = false;
    /// Reworded, but no answer or remark raises it any more.
    bool flagGone = false;
    /// Its flag has gone, and the editor has not yet said whether to keep it. It is not sent meanwhile.
    bool undecided = false;
    /// The answers behind a reworded part have changed since.
    bool outdated = false;
    std::optional<int> number; ///< if it is sent; numbers run on through the groups

    bool operator==(const RefereePoint &) const = default;
};

struct RefereeDraft
{
    QString opening;
    QString strengths; ///< one to a line
    QString closing;
    /// Major points, minor points and queries, in the order of the report. Also those that are not sent.
    QList<RefereePoint> points;

    const RefereePoint *find(const PointKey &key) const;
    QList<RefereePoint> sent(std::optional<PointGroup> group = {}) const;
    int undecidedCount() const;
};

/// With the edits that the paper holds for this review. `findings` are of the whole study.
RefereeDraft refereeDraft(const Findings &findings);
RefereeDraft refereeDraft(const Findings &findings, const RefereeEdits &edits);

/// "Major points"
QString label(PointGroup group);

// Each of these returns the record to store.

/// Parts that equal what the answers give go on following them.
RefereeEdits withWording(RefereeEdits edits, const RefereePoint &point, const PointText &text);
/// Restoring a point whose flag has gone keeps it in the report.
RefereeEdits withDropped(RefereeEdits edits, const RefereePoint &point, bool dropped);
/// One place up (-1) or down (1). From the end of its group it passes into the next.
RefereeEdits withMove(RefereeEdits edits, const RefereeDraft &draft, const PointKey &key, int step);

} // namespace caveat
